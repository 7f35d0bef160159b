#include "harness/suite/case_facts.h"

#include <algorithm>

#include <fmt/core.h>

#include "harness/case_edit.h"
#include "harness/compare/detail.h"
#include "harness/sample/recipe.h"
#include "harness/sample/sampling.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

constexpr int kLevelOfEmptyTensors = 3;

int lowest_level(const OpTable& table, const Graph& graph, const Operation& operation) {
  const auto exists = [&](int index) { return graph.has_operand(index); };
  if (std::all_of(operation.inputs.begin(), operation.inputs.end(), exists) &&
      std::all_of(operation.outputs.begin(), operation.outputs.end(), exists)) {
    if (const auto signature = closest_signature(table, graph, operation)) {
      return std::max(signature->form->since, signature->row->since);
    }
  }
  const auto earliest = [](const auto& choices) {
    int level = kHighestFeatureLevel;
    for (const auto& choice : choices) level = std::min(level, choice.since);
    return level;
  };
  return std::max(earliest(table.forms), earliest(table.rows));
}

// An invalid model has no level, so this is the first that knows its operations and types.
int level_of_parts(const Model& model) {
  int level = 1;
  for (const Graph& graph : model.graphs) {
    for (const Operand& operand : graph.operands) {
      level = std::max(level, info(operand.type).feature_level);
    }
    for (const Operation& operation : graph.operations) {
      level = std::max(level, lowest_level(*find_op(operation.op), graph, operation));
    }
  }
  return level;
}

int level_given(const Case& test, const Validation& validation) {
  if (test.optional_rule || first_unknown_operation(test.model) != nullptr) return 0;
  const bool has_empty = std::any_of(test.bindings.begin(), test.bindings.end(), [](const auto& b) {
    const Extents& shape = b.second.tensor.shape;
    return std::find(shape.begin(), shape.end(), 0) != shape.end();
  });
  return std::max({test.since, test.feature_level.value_or(1), has_empty ? kLevelOfEmptyTensors : 1,
                   validation.valid() ? validation.feature_level : level_of_parts(test.model)});
}

std::string shape_options(const Case& test, const Operation& operation,
                          const Validation& validation) {
  size_t rank = 0;
  bool empty = false;
  for (const std::vector<int>* indices : {&operation.inputs, &operation.outputs}) {
    for (const int index : *indices) {
      const Shape shape =
          test.bindings.contains(index) ? actual_shape(test, index) : validation.shapes[index];
      if (!shape) continue;
      rank = std::max(rank, shape->size());
      empty = empty || std::find(shape->begin(), shape->end(), 0) != shape->end();
    }
  }
  return fmt::format("{}={} {}={:d}", kRankOption, rank, kEmptyOption, empty);
}

// The case must be a valid one that expects to pass.
std::string options_of(const Case& test, const Validation& validation) {
  const auto& operations = test.graph().operations;
  const std::string op = subject_of(test);
  const auto subject = std::find_if(operations.rbegin(), operations.rend(),
                                    [&](const Operation& each) { return each.op == op; });
  if (subject == operations.rend()) return "";
  const Scope scope = scope_of(test);
  const Frame frame(scope, signature_of(test.graph(), *subject));
  const Sampling& sampling = sampling_of(frame.table());
  std::string options = shape_options(test, *subject, validation);
  for (const auto& [name, value] : sampling.features) {
    const expr::Numbers found = value(frame);
    if (!found || found->size() != 1) continue;
    options += ' ';
    options += describe_choice(sampling, name, static_cast<int64_t>(found->front()));
  }
  return options;
}

}  // namespace

bool uses_op(const Graph& graph, std::string_view op) {
  return std::any_of(graph.operations.begin(), graph.operations.end(),
                     [&](const Operation& each) { return each.op == op; });
}

bool uses_op(const Model& model, std::string_view op) {
  return std::any_of(model.graphs.begin(), model.graphs.end(),
                     [&](const Graph& graph) { return uses_op(graph, op); });
}

int requiring_level(const Case& test) { return level_given(test, validate(test.model)); }

CaseFacts facts_of(const Case& test) {
  const Validation validation = validate(test.model);
  const bool runs = validation.valid() && test.expect == Expectation::Pass;
  return {main_type_of(test), level_given(test, validation),
          runs ? options_of(test, validation) : ""};
}

}  // namespace nnconform
