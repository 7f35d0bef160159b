#pragma once

#include <string>

#include "harness/baseline/baseline.h"

namespace nnconform {

// The text of a baseline that expects just what this run gave, and says of every other case what
// it said before. docs/reference/baselines.md tells what is kept.
std::string updated_baseline(const Baseline& baseline, const RunRecord& record);

}  // namespace nnconform
