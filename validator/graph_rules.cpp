#include "validator/graph_rules.h"

#include "model/limits.h"
#include "validator/expr/small_vector.h"
#include "validator/general_rules.h"
#include "validator/place.h"

namespace nnconform {
namespace {

bool is_computed(const Operand& operand) {
  return operand.lifetime == Lifetime::Temporary || operand.lifetime == Lifetime::Output;
}

struct Writer {
  const Operation* operation = nullptr;
};
using Writers = SmallVector<Writer, 32>;

class WiringRules {
 public:
  WiringRules(const Model& model, int graph, Diagnostics& diagnostics)
      : model_(model), index_(graph), graph_(model.graphs[graph]), diagnostics_(diagnostics) {}

  void check() {
    if (!model_.op_set->allows_bare_graphs &&
        (graph_.operands.empty() || graph_.operations.empty())) {
      refuse("model.empty-graph", fmt::format("graph {}", index_),
             "must have at least one operand and one operation");
    }
    if (std::ssize(graph_.operands) > kMaxOperandsInGraph) {
      return refuse("limit.operands", fmt::format("graph {}", index_),
                    fmt::format("has {} operands, and the limit is {}", graph_.operands.size(),
                                kMaxOperandsInGraph));
    }
    check_list("input", graph_.inputs, Lifetime::Input);
    check_list("output", graph_.outputs, Lifetime::Output);
    check_order(check_writers());
    for (const Operation& operation : graph_.operations) {
      if (operation.captures != 0 || !operation.attributes.empty()) check_named_inputs(operation);
    }
  }

 private:
  void refuse(GeneralRuleId rule, const std::string& place, const std::string& cause) {
    diagnostics_.push_back(rule.broken(place + ": " + cause));
  }

  void refuse(GeneralRuleId rule, const Operation& operation, const std::string& cause) {
    refuse(rule, operation_place(model_, index_, operation), cause);
  }

  std::string no_such_operand(int index) const {
    return fmt::format("names operand {}, but the graph has {}", index, graph_.operands.size());
  }

  void check_list(std::string_view role, const std::vector<int>& list, Lifetime lifetime) {
    const GeneralRuleId rule = lifetime == Lifetime::Input ? GeneralRuleId("model.input-list")
                                                           : GeneralRuleId("model.output-list");
    SmallVector<bool> listed(graph_.operands.size());
    for (const int index : list) {
      const auto place = [&] { return fmt::format("{}{} list", graph_prefix(index_), role); };
      if (!graph_.has_operand(index)) {
        refuse("model.index", place(), no_such_operand(index));
        continue;
      }
      if (graph_.operands[index].lifetime != lifetime) {
        refuse(rule, place(), fmt::format("the lifetime of operand {} must be '{}'", index, role));
      } else if (listed[index]) {
        refuse(rule, place(), fmt::format("names operand {} twice", index));
      }
      listed[index] = true;
    }
    for (int index = 0; index < std::ssize(listed); ++index) {
      if (graph_.operands[index].lifetime == lifetime && !listed[index]) {
        refuse(rule, operand_place(index_, index),
               fmt::format("is an {0}, but the graph's {0} list lacks it", role));
      }
    }
  }

  // Returns the first operation that writes each operand.
  Writers check_writers() {
    Writers writers(graph_.operands.size());
    for (const Operation& operation : graph_.operations) {
      for (const int index : operation.outputs) {
        if (!graph_.has_operand(index)) {
          refuse("model.index", operation, no_such_operand(index));
        } else if (!is_computed(graph_.operands[index])) {
          refuse("model.read-only", operation,
                 fmt::format("writes operand {}, which is not a temporary or an output", index));
        } else if (writers[index].operation != nullptr) {
          refuse("model.written-twice", operation,
                 fmt::format("writes operand {}, which is already written", index));
        } else {
          writers[index].operation = &operation;
        }
      }
    }
    for (int index = 0; index < std::ssize(writers); ++index) {
      if (is_computed(graph_.operands[index]) && writers[index].operation == nullptr) {
        refuse("model.unwritten", operand_place(index_, index), "no operation writes it");
      }
    }
    return writers;
  }

  void check_order(const Writers& writers) {
    for (const Operation& operation : graph_.operations) {
      for (const int index : operation.inputs) {
        if (!graph_.has_operand(index)) {
          refuse("model.index", operation, no_such_operand(index));
        } else if (writers[index].operation != nullptr && writers[index].operation >= &operation) {
          refuse("model.order", operation,
                 fmt::format("reads operand {} before it is written", index));
        }
      }
    }
  }

  void check_named_inputs(const Operation& operation) {
    if (operation.positional_count() < 0) {
      return refuse("model.index", operation, "has more attributes and captures than inputs");
    }
    if (!std::ranges::all_of(operation.inputs, [&](int i) { return graph_.has_operand(i); }))
      return;
    for (size_t i = 0; i < operation.attributes.size(); ++i) {
      const Lifetime lifetime = graph_.operands[operation.attribute_operands()[i]].lifetime;
      if (lifetime != Lifetime::Constant && lifetime != Lifetime::Subgraph) {
        refuse("model.attribute", operation,
               fmt::format("the attribute '{}' must be a constant", operation.attributes[i]));
      }
    }
    for (const int index : operation.inputs) {
      const Operand& operand = graph_.operands[index];
      if (operand.lifetime == Lifetime::Subgraph && operand.graph > 0 &&
          operand.graph < std::ssize(model_.graphs) &&
          !takes_captures(model_.graphs[operand.graph], operation.captured())) {
        refuse("model.captures", operation,
               fmt::format("the last inputs of graph {} must have the types and shapes of the {} "
                           "captured values",
                           operand.graph, operation.captures));
      }
    }
  }

  bool takes_captures(const Graph& subgraph, std::span<const int> captured) const {
    const auto suits = [&](int outer, int inner) {
      return subgraph.has_operand(inner) &&
             subgraph.operands[inner].type == graph_.operands[outer].type &&
             compatible(subgraph.operands[inner].shape, graph_.operands[outer].shape);
    };
    return subgraph.inputs.size() >= captured.size() &&
           std::ranges::equal(captured, std::span(subgraph.inputs).last(captured.size()), suits);
  }

  const Model& model_;
  int index_;
  const Graph& graph_;
  Diagnostics& diagnostics_;
};

// How many operations a graph can run, if each takes the longest graph that it refers to once.
int64_t operations_run(const Graph& graph, std::span<const int64_t> of_others) {
  int64_t total = 0;
  for (const Operation& operation : graph.operations) {
    int64_t longest = 0;
    for (const int index : operation.inputs) {
      const int other = graph.has_operand(index) ? graph.operands[index].graph : -1;
      if (other > 0 && other < std::ssize(of_others)) longest = std::max(longest, of_others[other]);
    }
    total = std::min(total + 1 + longest, kMaxOperationsRun + 1);
  }
  return total;
}

// Graphs that each call the next twice would otherwise make a small model run for ever.
// `order` has each graph after those that it refers to.
void check_operations_run(const Model& model, std::span<const int> order,
                          Diagnostics& diagnostics) {
  std::vector<int64_t> counts(model.graphs.size());
  for (const int graph : order) counts[graph] = operations_run(model.graphs[graph], counts);
  if (counts.front() <= kMaxOperationsRun) return;
  refuse(diagnostics, "limit.operations",
         fmt::format("with a graph counted at each reference to it, the model has more operations "
                     "than the limit of {}",
                     kMaxOperationsRun));
}

}  // namespace

void check_wiring(const Model& model, int graph, Diagnostics& diagnostics) {
  WiringRules(model, graph, diagnostics).check();
}

void check_references(const Model& model, Diagnostics& diagnostics) {
  // Settles each graph once all that it refers to are settled. Those left over reach a cycle.
  const auto count = static_cast<int>(model.graphs.size());
  if (count < 2) return;
  std::vector<int> unsettled_references(count);
  std::vector<std::vector<int>> referrers(count);
  std::vector<int> settled;
  std::vector<int> nesting(count);
  for (int graph = 0; graph < count; ++graph) {
    for (const Operand& operand : model.graphs[graph].operands) {
      if (operand.lifetime == Lifetime::Subgraph && operand.graph > 0 && operand.graph < count) {
        ++unsettled_references[graph];
        referrers[operand.graph].push_back(graph);
      }
    }
    if (unsettled_references[graph] == 0) settled.push_back(graph);
  }
  for (size_t next = 0; next < settled.size(); ++next) {
    for (const int referrer : referrers[settled[next]]) {
      nesting[referrer] = std::max(nesting[referrer], nesting[settled[next]] + 1);
      if (--unsettled_references[referrer] == 0) settled.push_back(referrer);
    }
  }
  for (int graph = 1; graph < count; ++graph) {
    if (unsettled_references[graph] > 0) {
      refuse(diagnostics, "model.reference-cycle",
             fmt::format("graph {}: its references lead to a cycle", graph));
      return;
    }
  }
  check_operations_run(model, settled, diagnostics);
  if (nesting[0] > kMaxGraphNesting) {
    refuse(diagnostics, "limit.graph-nesting",
           fmt::format("graphs are nested {} deep, and the limit is {}", nesting[0],
                       kMaxGraphNesting));
  }
}

}  // namespace nnconform
