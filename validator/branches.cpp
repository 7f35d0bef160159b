#include "validator/branches.h"

#include <algorithm>
#include <utility>

namespace nnconform {

Branches::Branches(const Model& model) : graphs_(model.graphs.size()) {
  for (size_t index = 0; index < graphs_.size(); ++index) {
    const Graph& graph = model.graphs[index];
    for (const Operation& operation : graph.operations) {
      std::vector<int> subgraphs;
      for (const int input : operation.inputs) {
        const Operand& operand = graph.operands[input];
        if (operand.lifetime != Lifetime::Subgraph) continue;
        subgraphs.push_back(operand.graph);
        int& captures = graphs_[operand.graph].captures;
        captures = std::max(captures, operation.captures);
      }
      if (!subgraphs.empty()) graphs_[index].choices.push_back(std::move(subgraphs));
    }
  }
}

void Branches::excuse_avoidable(Diagnostics& diagnostics) {
  mark_needed(0);
  for (const Node& graph : graphs_) {
    if (graph.needed) continue;
    for (const size_t position : graph.misfits) {
      diagnostics[position].severity = Severity::Warning;
      diagnostics[position].message += ", which matters only if its branch runs";
    }
  }
}

bool Branches::fails(int graph) {
  Node& node = graphs_[graph];
  if (!node.fails) {
    const auto has_no_way = [&](const std::vector<int>& subgraphs) { return all_fail(subgraphs); };
    node.fails = !node.misfits.empty() || std::ranges::any_of(node.choices, has_no_way);
  }
  return *node.fails;
}

bool Branches::all_fail(const std::vector<int>& subgraphs) {
  return std::ranges::all_of(subgraphs, [&](int subgraph) { return fails(subgraph); });
}

void Branches::mark_needed(int graph) {
  if (std::exchange(graphs_[graph].needed, true)) return;
  for (const std::vector<int>& subgraphs : graphs_[graph].choices) {
    if (!all_fail(subgraphs)) continue;
    for (const int subgraph : subgraphs) mark_needed(subgraph);
  }
}

}  // namespace nnconform
