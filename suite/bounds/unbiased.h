#pragma once

#include <cstdint>
#include <vector>

#include "model/case.h"

// Chooses the elements of a quantized output whose mean error is checked.
// docs/concepts/error-bounds.md explains.
namespace nnconform {

// With fewer, one step too many everywhere could not be told from chance.
inline constexpr size_t kFewestForOffset = 16;
// And with fewer than this, truncation could not.
inline constexpr size_t kFewestForTruncation = 128;

struct UnbiasedElements {
  std::vector<int64_t> steady;      // Every right driver gives the expected code, but for noise.
  std::vector<int64_t> fractional;  // Those of them on half of which truncation is a step off.
  bool all_whole = true;            // No result needs rounding, so truncation cannot show.
};

// `codes` are the exact results before rounding, with NaN for one that an activation clips.
UnbiasedElements unbiased_elements(const Operand& output, const Binding& binding,
                                   const std::vector<double>& codes, bool may_truncate);

// For an example of an op with no computed cases, whose results before rounding are unknown: lists
// the unclipped elements of each quantized output that has many, with many different values.
void check_example_for_offset(Case& example);

}  // namespace nnconform
