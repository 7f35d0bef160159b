#pragma once

#include <optional>
#include <vector>

#include "harness/check/node_checks.h"
#include "harness/runner/judge.h"
#include "suite/bounds/rounding_noise.h"

namespace nnconform {

// Some nodes, or all, as the driver runs them with only their edges exposed.
class GroupTrial {
 public:
  struct Judgement {
    Verdict verdict;     // Unsupported if the oracle has nothing to compare.
    double error = 0;    // The largest of any element, as a real number.
    double allowed = 0;  // Likewise.
    double peak = 0;     // Of the exact outputs.
    int magnifier = -1;  // The node across which rounding errors grow the most.
  };

  GroupTrial(Workbench& bench, Nodes nodes, Sizes sizes);

  bool was_sent() const { return piece_.has_value(); }
  const Answer& answer() const { return answer_; }

  // Whether the outputs are, but for a few roundings, those of the nodes run apart.
  bool agrees_with_trace() const;

  // Holds the outputs to the oracle's, within the spread of such errors in each node.
  Judgement judge(Rounding rounding, const std::vector<NodeOutcome>& outcomes);

 private:
  std::vector<int> comparable_outputs(const std::vector<NodeOutcome>& outcomes) const;

  Workbench& bench_;
  Nodes nodes_;
  std::optional<Piece> piece_;
  Answer answer_;
};

}  // namespace nnconform
