#pragma once

#include <string>
#include <vector>

#include "harness/causes/census.h"

namespace nnconform::causes {

// Entries that, added to the baseline, excuse these failures and change the outcome of no other
// result of the run. They use the condition where it is exact enough, and names for the rest.
std::vector<std::string> baseline_lines(Census& census, const ResultList& members,
                                        const Selector& condition);

}  // namespace nnconform::causes
