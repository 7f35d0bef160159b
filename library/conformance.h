#pragma once

#include "library/reference.h"
#include "model/case.h"

namespace nnconform::library {

// Throws InvalidCall unless there is an output to compare, and each is well formed.
void check_actual(const Actual& actual);

// For a case of the suite, which has its bounds.
Conformance compare_with_case(const Actual& actual, const Case& test);

// For a case that expects the oracle's outputs on a user's data, and has no bounds yet.
Conformance compare_with_oracle(const Actual& actual, Case test);

}  // namespace nnconform::library
