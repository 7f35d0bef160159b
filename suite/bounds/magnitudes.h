#pragma once

#include <optional>
#include <vector>

#include "model/case.h"
#include "suite/common/sampling.h"
#include "validator/frame.h"

// A spec's `accuracy.magnitudes`, for a sum whose terms the kernel cannot size on absolute values.
namespace nnconform {

// One number for each of `count` elements, if the spec states the slot's magnitudes. Throws
// FormatError if they are unknown, or there are too few or too many.
std::optional<std::vector<double>> stated_magnitudes(const Frame& frame, const Sampling& sampling,
                                                     int slot, int64_t count);

// The frame's case, in which each input whose magnitudes the spec states holds those.
Case with_stated_magnitudes(Case test, const Frame& frame, const Sampling& sampling);

}  // namespace nnconform
