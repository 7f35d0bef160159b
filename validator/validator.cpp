#include "validator/validator.h"

#include "validator/branches.h"
#include "validator/general_rules.h"
#include "validator/graph_rules.h"
#include "validator/operand_rules.h"
#include "validator/operation_rules.h"
#include "validator/partial_validation.h"
#include "validator/signature_rules.h"

namespace nnconform {
namespace {

constexpr int kUnknownRankLevel = 3;

int operand_level(const OpSet& set, const Operand& operand) {
  if (set.type_level == nullptr) return 1;
  return std::max(set.type_level(operand.type), operand.shape ? 1 : kUnknownRankLevel);
}

class ModelRules {
 public:
  // `unchecked` is in the order in which operations are visited.
  ModelRules(const Model& model, std::span<const UncheckedOperation> unchecked,
             Diagnostics& diagnostics)
      : model_(model), unchecked_(unchecked), diagnostics_(diagnostics) {}

  // Calls `inferred` with each graph's scope, unless a declaration or the wiring is broken.
  template <class Inferred>
  void check(Inferred inferred) {
    const auto graphs = static_cast<int>(model_.graphs.size());
    if (graphs == 0) refuse(diagnostics_, "model.empty-graph", "the model has no graph");
    for (int graph = 0; graph < graphs; ++graph) {
      check_operands(model_, graph, diagnostics_);
      check_wiring(model_, graph, diagnostics_);
    }
    check_references(model_, diagnostics_);
    const bool well_formed = !has_error(diagnostics_);
    if (well_formed && graphs > 1) branches_.emplace(model_);
    for (int graph = 0; graph < graphs; ++graph) {
      if (well_formed) {
        Scope scope(model_, graph);
        check_operations(scope);
        inferred(scope);
      } else {
        check_signatures(graph);
      }
    }
    if (branches_) branches_->excuse_avoidable(diagnostics_);
  }

  int level() const { return level_; }

 private:
  bool skips(int graph, const Operation& operation) {
    const bool is_next =
        !unchecked_.empty() && unchecked_.front().graph == graph &&
        &model_.graphs[graph].operations[unchecked_.front().operation] == &operation;
    if (is_next) unchecked_ = unchecked_.subspan(1);
    return is_next;
  }

  void check_operations(Scope& scope) {
    for (const Operand& operand : scope.graph().operands) {
      level_ = std::max(level_, operand_level(*model_.op_set, operand));
    }
    std::optional<Scope> alone = without_captured_shapes(scope.graph_index);
    for (const Operation& operation : scope.graph().operations) {
      if (skips(scope.graph_index, operation)) continue;
      auto signature = check_signature(model_, scope.graph_index, operation, diagnostics_);
      if (!signature) continue;
      const Frame frame(scope, std::move(*signature));
      const size_t first = diagnostics_.size();
      check_operation(frame, Stage::Validation, scope, diagnostics_);
      if (alone) note_misfits(*alone, frame.signature(), first);
      level_ = std::max(level_, feature_level(frame));
    }
  }

  // Nothing if the graph captures no value.
  std::optional<Scope> without_captured_shapes(int graph) const {
    if (!branches_ || branches_->captures(graph) == 0) return std::nullopt;
    Scope scope(model_, graph);
    for (const int index : std::span(scope.graph().inputs).last(branches_->captures(graph))) {
      scope.facts[index].shape.reset();
    }
    return scope;
  }

  // The operation's diagnostics start at `first`.
  void note_misfits(Scope& alone, const Signature& signature, size_t first) {
    Diagnostics own;
    check_operation(Frame(alone, signature), Stage::Validation, alone, own);
    for (size_t i = first; i < diagnostics_.size(); ++i) {
      if (diagnostics_[i].severity == Severity::Error && !has_error(own)) {
        branches_->add_misfit(alone.graph_index, i);
      }
    }
  }

  // Counts and types can be checked even where a declaration or the wiring is broken.
  void check_signatures(int index) {
    const Graph& graph = model_.graphs[index];
    const auto in_range = [&](const std::vector<int>& list) {
      return std::all_of(list.begin(), list.end(), [&](int i) { return graph.has_operand(i); });
    };
    for (const Operation& operation : graph.operations) {
      if (!skips(index, operation) && operation.positional_count() >= 0 &&
          in_range(operation.inputs) && in_range(operation.outputs)) {
        check_signature(model_, index, operation, diagnostics_);
      }
    }
  }

  const Model& model_;
  std::span<const UncheckedOperation> unchecked_;
  Diagnostics& diagnostics_;
  std::optional<Branches> branches_;
  int level_ = 1;
};

std::vector<Shape> take_shapes(Scope& scope) {
  std::vector<Shape> shapes;
  shapes.reserve(scope.facts.size());
  for (expr::Facts& facts : scope.facts) shapes.push_back(std::move(facts.shape));
  return shapes;
}

}  // namespace

Validation validate(const Model& model) {
  Validation result;
  ModelRules rules(model, {}, result.diagnostics);
  rules.check([&](Scope& scope) {
    if (scope.graph_index == 0) result.shapes = take_shapes(scope);
  });
  result.feature_level = rules.level();
  return result;
}

PartialValidation validate_all_but(const Model& model,
                                   std::span<const UncheckedOperation> unchecked) {
  PartialValidation result;
  ModelRules(model, unchecked, result.diagnostics).check([&](Scope& scope) {
    result.shapes.push_back(take_shapes(scope));
  });
  return result;
}

}  // namespace nnconform
