#pragma once

#include "model/case.h"

namespace nnconform {

// 0 if the bounds are tight: a float answer that is 9% off fails, and any other of zeros does.
// Otherwise the least share of an element that its bound allows, which is infinite for all zeros.
double looseness(const Case& test);

inline bool has_tight_bounds(const Case& test) { return looseness(test) == 0; }

}  // namespace nnconform
