#pragma once

#include <vector>

#include "suite/cases/computed_plan.h"

namespace nnconform {

// The cases that go beyond the sizes that a spec draws: high ranks, real networks' layers, and thin
// tensors with one very long axis. They are costly, so one version of the operation gets them.
std::vector<PlannedCase> plan_sized_cases(const Sampling& sampling, const SuiteOptions& options);

int highest_input_rank(const Case& test);

// The type row of a version that engines are likeliest to have, such as float32 throughout.
std::optional<int> commonest_row(const OpTable& table, int version);

}  // namespace nnconform
