#include "validator/validator.h"

#include "validator/general_rules.h"
#include "validator/graph_rules.h"
#include "validator/operand_rules.h"
#include "validator/operation_rules.h"
#include "validator/signature_rules.h"

namespace nnconform {
namespace {

constexpr int kUnknownRankLevel = 3;

int operand_level(const OpSet& set, const Operand& operand) {
  if (set.type_level == nullptr) return 1;
  return std::max(set.type_level(operand.type), operand.shape ? 1 : kUnknownRankLevel);
}

void check_operations(const Model& model, int graph, Validation& result) {
  Scope scope(model, graph);
  for (const Operand& operand : scope.graph().operands) {
    result.feature_level = std::max(result.feature_level, operand_level(*model.op_set, operand));
  }
  for (const Operation& operation : scope.graph().operations) {
    auto signature = check_signature(model, graph, operation, result.diagnostics);
    if (!signature) continue;
    const Frame frame(scope, std::move(*signature));
    check_operation(frame, Stage::Validation, scope, result.diagnostics);
    result.feature_level = std::max(result.feature_level, feature_level(frame));
  }
  if (graph != 0) return;
  result.shapes.reserve(scope.facts.size());
  for (expr::Facts& facts : scope.facts) result.shapes.push_back(std::move(facts.shape));
}

// Counts and types can be checked even where a declaration or the wiring is broken.
void check_signatures(const Model& model, int index, Diagnostics& diagnostics) {
  const Graph& graph = model.graphs[index];
  const auto in_range = [&](const std::vector<int>& list) {
    return std::all_of(list.begin(), list.end(), [&](int i) { return graph.has_operand(i); });
  };
  for (const Operation& operation : graph.operations) {
    if (operation.positional_count() >= 0 && in_range(operation.inputs) &&
        in_range(operation.outputs)) {
      check_signature(model, index, operation, diagnostics);
    }
  }
}

}  // namespace

Validation validate(const Model& model) {
  Validation result;
  const auto graphs = static_cast<int>(model.graphs.size());
  if (graphs == 0) {
    refuse(result.diagnostics, "model.empty-graph", "the model has no graph");
  }
  for (int graph = 0; graph < graphs; ++graph) {
    check_operands(model, graph, result.diagnostics);
    check_wiring(model, graph, result.diagnostics);
  }
  check_references(model, result.diagnostics);
  const bool well_formed = result.valid();
  for (int graph = 0; graph < graphs; ++graph) {
    if (well_formed) {
      check_operations(model, graph, result);
    } else {
      check_signatures(model, graph, result.diagnostics);
    }
  }
  return result;
}

}  // namespace nnconform
