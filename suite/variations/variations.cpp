#include "suite/variations/variations.h"

#include <algorithm>
#include <array>

#include "suite/bounds/stored_bounds.h"
#include "suite/common/unsettled.h"
#include "suite/variations/kinds.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

using namespace variations;

struct Variation {
  std::string_view name;
  bool (*apply)(Case&);
};

// Those that change a type or an option come first.
constexpr auto kVariations = std::to_array<Variation>({
    {"float16", variations::to_float16},
    {"relaxed", to_relaxed},
    {"quant8", [](Case& test) { return to_quantized(test, OperandType::TensorQuant8); }},
    {"quant8_signed",
     [](Case& test) { return to_quantized(test, OperandType::TensorQuant8Signed); }},
    {"nchw", [](Case& test) { return to_layout(test, true); }},
    {"nhwc", [](Case& test) { return to_layout(test, false); }},
    {"relu", [](Case& test) { return with_activation(test, FusedActivation::Relu); }},
    {"relu1", [](Case& test) { return with_activation(test, FusedActivation::Relu1); }},
    {"relu6", [](Case& test) { return with_activation(test, FusedActivation::Relu6); }},
    {"constants_as_inputs", constants_as_inputs},
    {"everything_as_inputs", everything_as_inputs},
    {"inputs_as_internal", inputs_as_internal},
    {"outputs_as_internal", outputs_as_internal},
    {"unknown_extents", unknown_extents},
    {"unknown_ranks", unknown_ranks},
    {"short_output", short_output},
    {"second_run", second_run},
    {"concurrent", concurrent},
});

bool is_skipped(const Model& model, std::string_view variation) {
  if (std::ranges::count(model.op_set->variations, variation) == 0) return true;
  for (const Graph& graph : model.graphs) {
    for (const Operation& operation : graph.operations) {
      const auto skipped = find_op(model, operation)->skipped_variations;
      if (std::find(skipped.begin(), skipped.end(), variation) != skipped.end()) return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Case> variations_of(const Case& base,
                                const std::function<bool(std::string_view)>& wanted) {
  std::vector<Case> varied;
  if (base.expect != Expectation::Pass || base.procedure != Procedure::Once ||
      !validate(base.model).valid()) {
    return varied;
  }
  for (const auto& [name, apply] : kVariations) {
    if ((wanted && !wanted(name)) || is_skipped(base.model, name)) continue;
    Case test = base;
    if (!apply(test) || !validate(test.model).valid()) continue;
    test.name.append("/").append(name);
    test.op = subject_of(base);
    test.feature_level.reset();
    mark_if_unsettled(test);
    varied.push_back(std::move(test));
  }
  return varied;
}

bool changes_what_is_computed(std::string_view variation) {
  return std::ranges::find(kVariations, variation, &Variation::name) <
         std::ranges::find(kVariations, &constants_as_inputs, &Variation::apply);
}

std::vector<Case> variations_with_bounds(const Case& base) {
  std::vector<Case> varied = variations_of(base);
  const auto bounded = varied.empty() ? std::nullopt : with_derived_bounds(base);
  if (!bounded) return varied;
  for (Case& test : varied) {
    if (test.graph().operations.size() == 1) continue;
    const auto is_this_one = [&](std::string_view name) {
      return std::string_view(test.name).substr(base.name.size() + 1) == name;
    };
    for (Case& again : variations_of(*bounded, is_this_one)) test = std::move(again);
  }
  return varied;
}

}  // namespace nnconform
