#pragma once

#include <memory>
#include <vector>

#include "suite/cases/computed_plan.h"
#include "suite/cases/graph_plan.h"
#include "suite/cases/op_suite.h"
#include "suite/cases/usage_plan.h"

namespace nnconform {

// All that the built-in suite files under one operation, mostly not made yet.
struct OpPlan {
  OpPlan(const OpTable& op, const SuiteOptions& suite_options);

  const OpTable& table;
  SuiteOptions options;
  std::vector<std::shared_ptr<const OpSuite>> suites;  // One for each version.
  std::vector<PlannedCase> computed;
  std::vector<UsageCase> usage;
  std::vector<PlannedGraph> graphs;
};

}  // namespace nnconform
