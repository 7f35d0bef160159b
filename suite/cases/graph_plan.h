#pragma once

#include <vector>

#include "suite/cases/suite_options.h"
#include "suite/graphs/planned_graph.h"

namespace nnconform {

// The graph cases that are filed under the op, which docs/concepts/suite.md lists. Some may turn
// out to have no draw. Throws FormatError if a pattern names an op that there is not.
std::vector<PlannedGraph> plan_graphs(const OpTable& table, const SuiteOptions& options);

}  // namespace nnconform
