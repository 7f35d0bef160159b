#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/case.h"
#include "suite/cases/suite_options.h"
#include "suite/common/sampling.h"

// Computed cases about how an operation is used: which of its operands are constants, and how its
// model is run again. docs/concepts/suite.md lists them.
namespace nnconform {

struct UsageCase {
  std::string name;
  int row = 0;
  std::function<std::optional<Case>()> make;  // Nothing if the operation does not allow it.
};

std::vector<UsageCase> plan_usage_cases(const Sampling& sampling, const SuiteOptions& options);

}  // namespace nnconform
