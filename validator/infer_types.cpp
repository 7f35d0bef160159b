#include "validator/infer_types.h"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "validator/graph_rules.h"
#include "validator/operand_rules.h"
#include "validator/operation_rules.h"
#include "validator/registry.h"
#include "validator/signature_rules.h"

namespace nnconform {
namespace {

using TypeRows = std::vector<const TypeRow*>;

// Keeps the rows with the lowest score, and returns that score.
template <class Score>
int keep_best_rows(TypeRows& rows, Score score) {
  TypeRows best;
  int lowest = std::numeric_limits<int>::max();
  for (const TypeRow* row : rows) {
    const int own = score(*row);
    if (own < lowest) best.clear();
    lowest = std::min(lowest, own);
    if (own == lowest) best.push_back(row);
  }
  rows = std::move(best);
  return lowest;
}

// Within the covered versions, an operation that a version lacks is the model's mistake.
bool is_of_other_version(const OpTable& table, const Operation& operation) {
  const std::optional<Versions>& covered = table.op_set->versions;
  return covered && table.domain.empty() && !covered->contain(operation.version) &&
         !table.version_at(operation.version);
}

// Fills in the types of one operation's operands from its spec's type rows.
class RowChoice {
 public:
  RowChoice(Graph& graph, std::vector<Typing>& typings, Scope& scope, Signature signature)
      : graph_(graph), typings_(typings), scope_(scope), signature_(std::move(signature)) {
    signature_.for_each_operand([&](int slot, int index) {
      const Slot& spec = signature_.table->slots[slot];
      const Use use = {spec.column, index, spec.output};
      out_of_scope_ = out_of_scope_ || typings_[index] == Typing::OutOfScope;
      if (typings_[index] == Typing::Missing) missing_.push_back(use);
      if (typings_[index] != Typing::Known) return;
      const std::pair known = {spec.column, graph_.operands[index].type};
      if (std::ranges::find(known_, known) == known_.end()) known_.push_back(known);
    });
  }

  // False if the operation is valid with several types for an output.
  bool apply() {
    if (missing_.empty()) return true;
    for (const TypeRow& row : signature_.table->rows) {
      if (row.versions.contain(signature_.version)) rows_.push_back(&row);
    }
    bool invalid = keep_best_rows(rows_, [&](const TypeRow& row) { return wrong_types(row); }) > 0;
    if (!invalid && !out_of_scope_ && !outputs_agree()) invalid = !narrow_by_checks();
    // Any of the closest rows lets the validator say what is wrong.
    if (invalid && !out_of_scope_ &&
        std::ranges::all_of(missing_, [&](const Use& use) { return is_ours(use); })) {
      rows_.resize(1);
    }
    for (const Use& use : missing_) {
      if (!is_ours(use) || (use.output && !agree(use))) continue;
      // An output of any type is left for the subgraphs to decide.
      if (assign(use, *rows_.front()) || !use.output) typings_[use.index] = Typing::Known;
    }
    return outputs_agree();
  }

 private:
  struct Use {
    int column;
    int index;
    bool output;
  };

  // An input that another operation made is not this one's to decide.
  bool is_ours(const Use& use) const {
    const Lifetime lifetime = graph_.operands[use.index].lifetime;
    return use.output || lifetime == Lifetime::Omitted || lifetime == Lifetime::Constant;
  }

  int wrong_types(const TypeRow& row) const {
    return static_cast<int>(std::ranges::count_if(known_, [&](const auto& known) {
      return !accepts(row.columns[known.first], known.second);
    }));
  }

  bool agree(const Use& use) const {
    return std::ranges::all_of(rows_, [&](const TypeRow* row) {
      return row->columns[use.column].type == rows_.front()->columns[use.column].type;
    });
  }

  bool outputs_agree() const {
    return std::ranges::all_of(missing_, [&](const Use& use) { return !use.output || agree(use); });
  }

  // A constant with no type is an empty list, and can only become another list.
  bool assign(const Use& use, const TypeRow& row) {
    const std::optional<OperandType> type = row.columns[use.column].type;
    Operand& operand = graph_.operands[use.index];
    if (!type ||
        (operand.lifetime == Lifetime::Constant && !(info(*type).list && operand.data.empty()))) {
      return false;
    }
    operand.type = *type;
    return true;
  }

  // Runs `work` while the untyped operands have the row's types, and then undoes all that changed.
  template <class Work>
  int trying(const TypeRow& row, Work work) {
    SmallVector<OperandType, 8> types;
    for (const Use& use : missing_) types.push_back(graph_.operands[use.index].type);
    for (const Use& use : missing_) assign(use, row);
    Diagnostics diagnostics;
    work(diagnostics);
    for (size_t i = 0; i < missing_.size(); ++i) graph_.operands[missing_[i].index].type = types[i];
    for (const int index : signature_.operation->outputs)
      scope_.facts[index].shape = graph_.operands[index].shape;
    return static_cast<int>(
        std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity));
  }

  // False if the operation is invalid with every row.
  bool narrow_by_checks() {
    // The other checks count on these.
    const int malformed = trying(*rows_.front(), [&](Diagnostics& diagnostics) {
      check_signature(scope_.model, scope_.graph_index, *signature_.operation, diagnostics);
    });
    const auto errors = [&](const TypeRow& row) {
      signature_.row = &row;
      return trying(row, [&](Diagnostics& diagnostics) {
        check_operation(Frame(scope_, signature_), Stage::Validation, scope_, diagnostics);
      });
    };
    return malformed == 0 && keep_best_rows(rows_, errors) == 0;
  }

  Graph& graph_;
  std::vector<Typing>& typings_;
  Scope& scope_;
  Signature signature_;
  std::vector<std::pair<int, OperandType>> known_;  // Column and type, each pair once.
  std::vector<Use> missing_;
  bool out_of_scope_ = false;
  TypeRows rows_;
};

class TypeInference {
 public:
  TypeInference(Model& model, Typings& typings) : model_(model), typings_(typings) {
    for (const Graph& graph : model.graphs) undecided_.emplace_back(graph.operations.size());
  }

  std::vector<UncheckedOperation> run() {
    visited_.resize(model_.graphs.size());
    if (is_well_formed()) infer_graph(0);
    std::vector<UncheckedOperation> unchecked;
    for (int graph = 0; graph < std::ssize(model_.graphs); ++graph) {
      for (int index = 0; index < std::ssize(model_.graphs[graph].operations); ++index) {
        if (const auto cause = cause_of(graph, index)) unchecked.push_back({graph, index, *cause});
      }
    }
    return unchecked;
  }

 private:
  using Cause = UncheckedOperation::Cause;

  struct Operands {
    int graph;
    std::span<const int> indices;
  };

  bool is_well_formed() const {
    Diagnostics diagnostics;
    for (int graph = 0; graph < std::ssize(model_.graphs); ++graph) {
      check_operands(model_, graph, diagnostics);
      check_wiring(model_, graph, diagnostics);
    }
    check_references(model_, diagnostics);
    return !model_.graphs.empty() && !has_error(diagnostics);
  }

  std::vector<int> subgraphs_of(int graph, const Operation& operation) const {
    std::vector<int> subgraphs;
    for (const int index : operation.inputs) {
      if (!model_.graphs[graph].has_operand(index)) continue;
      const Operand& operand = model_.graphs[graph].operands[index];
      if (operand.lifetime == Lifetime::Subgraph && operand.graph > 0 &&
          operand.graph < std::ssize(model_.graphs)) {
        subgraphs.push_back(operand.graph);
      }
    }
    return subgraphs;
  }

  // Those that it does not capture.
  Operands own_inputs(int subgraph, const Operation& operation) const {
    const std::span inputs = model_.graphs[subgraph].inputs;
    return {subgraph,
            inputs.first(inputs.size() - std::min<size_t>(inputs.size(), operation.captures))};
  }

  // Pairs the lists from their ends, since what only one has, such as a loop's condition, comes
  // first.
  void pass_types(Operands from, Operands to) {
    const size_t count = std::min(from.indices.size(), to.indices.size());
    for (size_t i = 0; i < count; ++i) {
      const int source = from.indices.last(count)[i];
      const int target = to.indices.last(count)[i];
      if (typings_[to.graph][target] != Typing::Missing) continue;
      typings_[to.graph][target] = typings_[from.graph][source];
      model_.graphs[to.graph].operands[target].type =
          model_.graphs[from.graph].operands[source].type;
    }
  }

  void infer_graph(int index) {
    if (visited_[index]) return;
    visited_[index] = true;
    Graph& graph = model_.graphs[index];
    Scope scope(model_, index);
    for (size_t i = 0; i < graph.operations.size(); ++i) {
      const Operation& operation = graph.operations[i];
      const OpTable* table = find_op(model_, operation);
      std::optional<Signature> signature;
      if (table != nullptr) signature = closest_signature(*table, graph, operation);
      const bool decided =
          signature && RowChoice(graph, typings_[index], scope, *signature).apply();
      const std::vector<int> subgraphs = subgraphs_of(index, operation);
      for (const int subgraph : subgraphs) {
        pass_types({index, operation.captured()}, {subgraph, model_.graphs[subgraph].inputs});
        if (signature) pass_types({index, operation.positional()}, own_inputs(subgraph, operation));
        infer_graph(subgraph);
        if (signature)
          pass_types({subgraph, model_.graphs[subgraph].outputs}, {index, operation.outputs});
      }
      // With wrong counts, here or in a subgraph, the validator needs no types to refuse it.
      undecided_[index][i] = signature && (!decided || subgraphs.empty());
    }
  }

  // Omitted inputs and empty lists have no type until their operation's signature is right.
  bool has(Typing typing, Operands operands) const {
    const Graph& graph = model_.graphs[operands.graph];
    return std::ranges::any_of(operands.indices, [&](int index) {
      if (!graph.has_operand(index) || typings_[operands.graph][index] != typing) return false;
      const Lifetime lifetime = graph.operands[index].lifetime;
      return typing != Typing::Missing || !visited_[operands.graph] ||
             (lifetime != Lifetime::Omitted && lifetime != Lifetime::Constant);
    });
  }

  std::optional<Cause> cause_of(int graph, int index) const {
    const Operation& operation = model_.graphs[graph].operations[index];
    const OpTable* table = find_op(model_, operation);
    if (table == nullptr) return Cause::NoSpec;
    if (is_of_other_version(*table, operation)) return Cause::OtherVersion;
    if (operation.positional_count() < 0) return std::nullopt;
    std::vector<Operands> read = {{graph, operation.positional()},
                                  {graph, operation.attribute_operands()}};
    for (const int subgraph : subgraphs_of(graph, operation)) {
      read.push_back(own_inputs(subgraph, operation));
      read.push_back({subgraph, model_.graphs[subgraph].outputs});
    }
    const auto reads = [&](Typing typing) {
      return std::ranges::any_of(read, [&](Operands operands) { return has(typing, operands); });
    };
    const Operands written = {graph, operation.outputs};
    if (reads(Typing::OutOfScope) || has(Typing::OutOfScope, written)) return Cause::OutOfScope;
    if (reads(Typing::Missing)) return Cause::UntypedInput;
    if (has(Typing::Missing, written) && (undecided_[graph][index] || !visited_[graph]))
      return Cause::UntypedOutput;
    return std::nullopt;
  }

  Model& model_;
  Typings& typings_;
  std::vector<bool> visited_;
  // By graph and operation: an output that is still untyped is so through no fault of the model.
  std::vector<std::vector<bool>> undecided_;
};

}  // namespace

std::vector<UncheckedOperation> infer_types(Model& model, Typings& typings) {
  return TypeInference(model, typings).run();
}

std::string why_unchecked(const Model& model, const UncheckedOperation& unchecked) {
  const Operation& operation = model.graphs[unchecked.graph].operations[unchecked.operation];
  using enum UncheckedOperation::Cause;
  switch (unchecked.cause) {
    case NoSpec:
      return fmt::format(
          "there is no spec for '{}'{}", operation.op,
          operation.domain.empty() ? "" : " of the domain '" + operation.domain + "'");
    case OtherVersion:
      return fmt::format("there is no spec for {} in opset {}", operation.op, operation.version);
    case OutOfScope: return operation.op + " reads or writes a value that is out of scope";
    case UntypedInput: return operation.op + " reads a value whose type is not known";
    case UntypedOutput: return operation.op + " writes a value whose type is not known";
  }
  return "";
}

}  // namespace nnconform
