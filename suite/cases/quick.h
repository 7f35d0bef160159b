#pragma once

#include <string>

#include "suite/cases/suite_options.h"

// The part of a built-in suite that `--quick` runs: for each operation, few cases that between them
// have all its traits. No operation's part depends on another's, or on the seed.
namespace nnconform {

struct OpPlan;

// The first question about an operation plans its cases, which is slow.
bool is_quick(const std::string& name, const SuiteOptions& options);

// Spares `is_quick` that planning.
void choose_quick_cases(const OpPlan& plan);

}  // namespace nnconform
