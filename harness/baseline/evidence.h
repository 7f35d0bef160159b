#pragma once

#include <optional>
#include <string>

#include "harness/baseline/gate.h"

// Whether a run has tested its driver at all.
namespace nnconform {

// Why the results prove nothing, if they do not.
std::optional<std::string> lack_of_verdicts(const std::vector<Result>& results);

// Why the run looks like that of a dead device, which no baseline should learn from. `before` is
// the gate of the baseline as it stands, or null for a new one. `driver` is null for a saved run.
// Otherwise it is asked, if need be, whether it can run anything else.
std::optional<std::string> sign_of_dead_device(const std::vector<Result>& results,
                                               const Gate* before, const DriverSettings* driver);

}  // namespace nnconform
