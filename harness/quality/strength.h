#pragma once

#include <string>
#include <vector>

#include "drivers/seeded/seeded_driver.h"
#include "suite/cases/case_source.h"

namespace nnconform {

struct FaultOutcome {
  Fault fault;
  std::string caught_by;  // The first case that fails it, if any does.
};

// Seeds each fault of the selected operations, and runs the selected cases that use its operation
// until one fails. A case that the plain reference does not pass catches nothing. Throws
// std::runtime_error if a case cannot be read, or none is selected.
std::vector<FaultOutcome> measure_strength(const Selection& selection, int jobs);

}  // namespace nnconform
