#include "harness/shrink/traits.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/runner/case_facts.h"
#include "model/layout.h"
#include "suite/common/case_edit.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

void pin_feature(Recipe& recipe, const std::string& name, const std::vector<Wide>& numbers) {
  const Extents values(numbers.begin(), numbers.end());
  pin_list(recipe, name, values);
  recipe.pins[name + "_rank"] = std::ssize(values);
}

// For the operands whose extents have no symbols.
void pin_shapes(Recipe& recipe, const Frame& frame) {
  for (const int slot : frame.signature().form->inputs) {
    if (frame.signature().operands(slot).empty()) continue;
    const Shape& shape = frame.scope().facts[frame.signature().operands(slot).front()].shape;
    if (!fully_known(shape) || shape->empty()) continue;
    const bool nchw = is_true(frame.operand(slot).nchw) && shape->size() == 4;
    pin_shape(recipe, slot, nchw ? axes_to_nhwc(*shape) : *shape);
  }
}

Traits traits_of(const Case& test, const Scope& scope, const Operation& operation,
                 std::string_view variation) {
  const Frame frame(scope, signature_of(test.model, test.graph(), operation));
  const OpTable& table = frame.table();
  Traits traits{.recipe = {.sampling = &sampling_of(table),
                           .row = static_cast<int>(frame.signature().row - table.rows.data()),
                           .form = static_cast<int>(frame.signature().form - table.forms.data()),
                           .version = operation.version,
                           .relaxed = test.model.relaxed,
                           .float32_as = test.model.float32_as},
                .variation = variation};
  for (const auto& [name, value] : traits.recipe.sampling->features) {
    if (const expr::Numbers found = value(frame))
      pin_feature(traits.recipe, std::string(name), *found);
  }
  pin_shapes(traits.recipe, frame);
  traits.result.name = fmt::format("/{}", variation);
  traits.result.op = operation.op;
  traits.result.facts = facts_of(test, operation);
  return traits;
}

std::string_view variation_in(std::string_view name) {
  const auto* const found = std::find(kStructuralVariations.begin(), kStructuralVariations.end(),
                                      name.substr(name.rfind('/') + 1));
  return found == kStructuralVariations.end() ? std::string_view() : *found;
}

bool is_runnable(const Case& test) {
  return test.expect == Expectation::Pass && validate(test.model).valid();
}

std::string describe_input(const Frame& frame, const Case& test, int slot, int index) {
  const std::string_view name = frame.table().slots[slot].name;
  const OperandType type = test.graph().operands[index].type;
  const expr::Facts& facts = frame.scope().facts[index];
  if (is_false(facts.present)) return fmt::format("{}=absent", name);
  if (type == OperandType::ListInt64) {
    return fmt::format("{}=[{}]", name, fmt::join(unpack<Wide>(type, *facts.data), ", "));
  }
  if (info(type).tensor || !facts.data) {
    return fmt::format("{}={}", name, facts.shape ? to_string(*facts.shape) : "?");
  }
  if (is_text(type)) return fmt::format("{}={}", name, unpack_strings(*facts.data).front());
  const Wide value = load(type, *facts.data, 0);
  return is_float(type)
             ? fmt::format("{}={:g}", name, value)
             : describe_choice(sampling_of(frame.table()), name, static_cast<int64_t>(value));
}

}  // namespace

bool Traits::meets(const Term& term) const {
  static const RunRecord built_in_run;
  return term.holds(result, built_in_run);
}

bool Traits::meets(const Selector& selector) const {
  return std::ranges::all_of(selector.terms, [&](const Term& term) { return meets(term); });
}

std::vector<Traits> traits_of(const Built& built) {
  std::vector<Traits> all;
  all.reserve(built.steps.size());
  for (const Computed& step : built.steps) {
    all.push_back(traits_of(step.test, scope_of(step.test), step.test.graph().operations.front(),
                            built.blueprint.variation));
  }
  return all;
}

std::vector<Traits> traits_of(const Case& test) {
  std::vector<Traits> all;
  if (!is_runnable(test)) return all;
  const Scope scope = scope_of(test);
  const std::string_view variation = variation_in(test.name);
  for (const Operation& operation : test.graph().operations) {
    // A variation adds operations of its own.
    if (variation.ends_with("_as_internal") && operation.op != subject_of(test)) continue;
    all.push_back(traits_of(test, scope, operation, variation));
  }
  return all;
}

std::vector<std::string> describe_operations(const Case& test) {
  std::vector<std::string> lines;
  if (!is_runnable(test)) return lines;
  const Scope scope = scope_of(test);
  for (const Operation& operation : test.graph().operations) {
    const Frame frame(scope, signature_of(test.model, test.graph(), operation));
    std::string line = fmt::format("{} {}{}:", operation.op, frame.signature().row->label,
                                   test.model.relaxed ? " relaxed" : "");
    frame.signature().for_each_operand([&](int slot, int index) {
      if (!frame.table().slots[slot].output) line += " " + describe_input(frame, test, slot, index);
    });
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace nnconform
