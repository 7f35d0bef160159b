#include "suite/cases/nnapi_levels.h"

#include <algorithm>

#include "validator/registry.h"
#include "validator/signature.h"

namespace nnconform {
namespace {

// Added unknown ranks, results whose size only the execution tells, and empty tensors.
constexpr int kLevelOfOpenShapes = 3;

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
      level = std::max(
          {level, kNnapi.type_level(operand.type), operand.shape ? 1 : kLevelOfOpenShapes});
    }
    for (const Operation& operation : graph.operations) {
      const OpTable* table = find_op(model, operation);
      if (table != nullptr) level = std::max(level, lowest_level(*table, graph, operation));
    }
  }
  return level;
}

bool is_bound_to_nothing(const Case& test, int index) {
  const auto is_empty_in = [&](const Bindings& bindings) {
    const auto bound = bindings.find(index);
    return bound != bindings.end() && std::ranges::count(bound->second.tensor.shape, 0) > 0;
  };
  return is_empty_in(test.bindings) || std::ranges::any_of(test.earlier, is_empty_in);
}

bool has_open_shapes(const Case& test) {
  const auto is_open_result = [](const Operand& operand) {
    return (operand.lifetime == Lifetime::Output || operand.lifetime == Lifetime::Temporary) &&
           !fully_known(operand.shape);
  };
  const auto is_empty = [&](const auto& entry) { return is_bound_to_nothing(test, entry.first); };
  return std::ranges::any_of(test.graph().operands, is_open_result) ||
         std::ranges::any_of(test.bindings, is_empty);
}

bool has_unknown_size(const Graph& graph, const std::vector<int>& indices) {
  return std::ranges::any_of(indices, [&](int index) {
    return graph.has_operand(index) && !fully_known(graph.operands[index].shape);
  });
}

// Android's runtime runs such an operation itself, whatever the device says that it supports.
bool has_control_flow_of_unknown_size(const Model& model) {
  for (const Graph& graph : model.graphs) {
    const bool referenced = &graph != &model.graphs.front();
    if (referenced &&
        (has_unknown_size(graph, graph.inputs) || has_unknown_size(graph, graph.outputs))) {
      return true;
    }
    const auto is_graph = [&](int index) {
      return graph.has_operand(index) && graph.operands[index].type == OperandType::Subgraph;
    };
    for (const Operation& operation : graph.operations) {
      if (std::ranges::any_of(operation.inputs, is_graph) &&
          (has_unknown_size(graph, operation.inputs) ||
           has_unknown_size(graph, operation.outputs))) {
        return true;
      }
    }
  }
  return false;
}

// The C API wants an input and an output of every graph, and reads an extent of 0 as unknown.
bool reaches_a_device(const Case& test) {
  const auto is_closed = [](const Graph& graph) {
    return graph.inputs.empty() || graph.outputs.empty();
  };
  const auto is_empty = [&](int index) { return is_bound_to_nothing(test, index); };
  return std::ranges::none_of(test.model.graphs, is_closed) &&
         std::ranges::none_of(test.graph().inputs, is_empty) &&
         !has_control_flow_of_unknown_size(test.model);
}

}  // namespace

int needed_level(const Case& test, const Validation& validation) {
  if (test.model.op_set != &kNnapi) return 0;
  return std::max({test.since, test.feature_level.value_or(1),
                   has_open_shapes(test) ? kLevelOfOpenShapes : 1,
                   validation.valid() ? validation.feature_level : level_of_parts(test.model)});
}

int requiring_level(const Case& test, const Validation& validation) {
  const bool required = !test.optional_rule && first_unknown_operation(test.model) == nullptr &&
                        reaches_a_device(test);
  return required ? needed_level(test, validation) : 0;
}

}  // namespace nnconform
