#pragma once

#include <map>

#include "harness/check/workbench.h"
#include "kernels/hooks.h"

namespace nnconform {

struct Evaluation {
  struct Refusal {
    int node;
    std::string why;
  };

  std::map<int, Tensor> values;  // Those that were wanted, and that could be computed.
  std::optional<Refusal> refusal;
};

using ValueVisitor = std::function<void(int index, const Tensor& value)>;

// Runs nodes one at a time on the oracle, from the traced values around them. The driver computes
// those that have no spec.
Evaluation evaluate_nodes(Workbench& bench, const Nodes& nodes, const std::vector<int>& wanted,
                          KernelHooks* hooks, const ValueVisitor& visit);

}  // namespace nnconform
