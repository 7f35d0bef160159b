#pragma once

#include <chrono>
#include <optional>

#include "harness/check/group_trial.h"

// Finds the few nodes that a driver gets wrong only together.
namespace nnconform {

struct FailingGroup {
  Nodes nodes;
  Verdict verdict;
  Sizes sizes = Sizes::Fixed;
};

class GroupSearch {
 public:
  // Narrowing takes no longer than `seconds`, each time.
  GroupSearch(Workbench& bench, const std::vector<NodeOutcome>& outcomes, double seconds)
      : bench_(bench), outcomes_(outcomes), seconds_(seconds) {}

  // Tries every run of a few adjacent nodes that are right one by one.
  std::optional<FailingGroup> among_neighbours();

  // For a whole model whose outputs are past the usual rounding.
  std::optional<FailingGroup> in_whole(Sizes sizes);

  // For one that the driver did not run, with this verdict.
  FailingGroup behind(const Verdict& trouble, Sizes sizes);

 private:
  using Test = std::function<bool(const Nodes&)>;

  Nodes narrow(Nodes nodes, const Test& still_fails) const;
  bool looks_wrong(const Nodes& nodes, Sizes sizes);
  std::optional<FailingGroup> within(Nodes nodes, Sizes sizes);

  Workbench& bench_;
  const std::vector<NodeOutcome>& outcomes_;
  std::chrono::duration<double> seconds_;
  std::vector<Nodes> cleared_;  // They looked wrong, and are within their bounds.
};

}  // namespace nnconform
