#pragma once

#include <vector>

#include "harness/check/workbench.h"

namespace nnconform {

struct NodeOutcome {
  Verdict verdict;
  CaseFacts facts;
  std::optional<double> share;
  bool ran = false;            // The driver gave its outputs.
  bool has_one_answer = true;  // Otherwise nothing that follows it can be judged with it.
  Verdict trouble;             // If the driver did not run it: why, however the node is rated.

  bool is_wrong() const { return ran && is_failure(verdict.status); }
};

using NodeListener = std::function<void(int node, const NodeOutcome&)>;

// Judges each node on the driver's own inputs, and traces its outputs. If the driver has run the
// whole model, a node that it cannot run apart from the rest is unchecked and no failure.
std::vector<NodeOutcome> check_nodes(Workbench& bench, bool whole_ran, const NodeListener& listen);

}  // namespace nnconform
