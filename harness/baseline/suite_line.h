#pragma once

#include <string>

#include "harness/baseline/baseline.h"

// A baseline's `suite:` line.
namespace nnconform {

// "built-in", or the names of the paths, and the options that change which cases there are.
std::string suite_name(const RunRecord& record);

// Throws std::runtime_error if the baseline is of another op set or precision than the run.
void check_suite(const Baseline& baseline, const std::string& path, const RunRecord& record);

}  // namespace nnconform
