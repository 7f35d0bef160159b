#pragma once

#include <future>
#include <memory>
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
  ~GroupTrial();

  bool was_sent() const { return piece_.has_value(); }
  const Answer& answer() const { return answer_; }

  // Whether the outputs are, but for a few roundings, those of the nodes run apart.
  bool agrees_with_trace() const;

  // Starts the oracle's runs for `judge(Rounding::Usual)` on another thread. Only for the whole
  // model, since the traced values around a part of it may yet change.
  void work_ahead();

  // Holds the outputs to the oracle's, within the spread of such errors in each node.
  Judgement judge(Rounding rounding, const std::vector<NodeOutcome>& outcomes);

 private:
  struct OracleRuns;

  // Null if the oracle computes none of the wanted outputs.
  std::unique_ptr<OracleRuns> run_oracle(Rounding rounding, std::vector<int> wanted) const;
  std::optional<std::vector<Tensor>> outputs_with(std::map<int, Tensor> values,
                                                  const std::vector<int>& wanted) const;
  std::vector<int> comparable_outputs(const std::vector<NodeOutcome>& outcomes) const;

  Workbench& bench_;
  Nodes nodes_;
  std::optional<Piece> piece_;
  Answer answer_;
  std::future<std::unique_ptr<OracleRuns>> ahead_;  // Last, since its thread reads the others.
};

}  // namespace nnconform
