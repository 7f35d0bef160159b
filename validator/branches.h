#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "model/model.h"
#include "validator/diagnostic.h"

namespace nnconform {

// An operation with several subgraphs runs one of them, often chosen by the shapes of the values
// that they capture. So a subgraph that those shapes do not suit makes the model invalid only if it
// is sure to be needed.
class Branches {
 public:
  // The model must have passed the operand and graph rules.
  explicit Branches(const Model& model);

  // How many of the graph's last inputs are captured values.
  int captures(int graph) const { return graphs_[graph].captures; }

  // The diagnostic at this position would not arise if the captured shapes were unknown.
  void add_misfit(int graph, size_t position) { graphs_[graph].misfits.push_back(position); }

  // Makes warnings of the misfits in each graph that a run can avoid.
  void excuse_avoidable(Diagnostics& diagnostics);

 private:
  struct Node {
    int captures = 0;
    std::vector<std::vector<int>> choices;  // The subgraphs of each operation that has some.
    std::vector<size_t> misfits;
    std::optional<bool> fails;
    bool needed = false;
  };

  bool fails(int graph);
  bool all_fail(const std::vector<int>& subgraphs);
  void mark_needed(int graph);

  std::vector<Node> graphs_;
};

}  // namespace nnconform
