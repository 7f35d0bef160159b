#pragma once

#include <span>
#include <string>
#include <vector>

#include "drivers/seeded/seeded_driver.h"
#include "suite/cases/case_source.h"

namespace nnconform {

struct FaultOutcome {
  Fault fault;
  std::string caught_by;  // The first case that fails it, if any does.
};

// Whether a glob matches the fault's name or its id. With no glob, every fault is selected.
bool is_selected_fault(const Fault& fault, std::span<const std::string> globs);

// Seeds each selected fault of the selected operations, and runs the selected cases that use its
// operation until one fails. A case that the plain reference does not pass catches nothing. Throws
// std::runtime_error if a case cannot be read, or none is selected.
std::vector<FaultOutcome> measure_strength(const Selection& selection,
                                           std::span<const std::string> globs, int jobs);

}  // namespace nnconform
