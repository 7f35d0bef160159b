#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/check/workbench.h"

namespace nnconform {

struct InputChoices {
  std::map<int, Tensor> given;             // By operand.
  std::map<std::string, int64_t> extents;  // By symbol, or by INPUT.AXIS.
  uint64_t seed = 0;
};

// Draws the inputs that are not given, until the oracle runs the model on them. Traces them all,
// and returns a line about each. Throws FormatError if nothing runs.
std::vector<std::string> choose_inputs(Workbench& bench, const InputChoices& choices);

// What --dim may call the open extents of the model's inputs.
std::vector<std::string> extent_names(const CheckedModel& model);

}  // namespace nnconform
