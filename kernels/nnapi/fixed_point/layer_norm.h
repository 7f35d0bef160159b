#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "kernels/nnapi/fixed_point/arithmetic.h"

namespace nnconform::kernels::fixed {

constexpr int kNormBits = 10;  // The fraction bits of a mean and of a normalized value.

struct Moments {
  Code mean;
  Code variance;  // Whole, and at least 1.
};

inline Moments moments_of(std::span<const Code> values) {
  const Code count = std::ssize(values);
  Code sum = 0;
  Code squares = 0;
  for (const Code value : values) {
    sum += value;
    squares += value * value;
  }
  const Code mean = (sum << kNormBits) / count;
  // In two parts, since the whole sum of squares could not be shifted.
  constexpr Code kUnit = Code{1} << (2 * kNormBits);
  const Code mean_square = squares / count * kUnit + squares % count * kUnit / count;
  return {mean, std::max<Code>((mean_square - mean * mean) / kUnit, 1)};
}

// value / sqrt(variance). The CTS vectors need it rounded twice, and at just this shift.
inline Code divide_by_root(Code value, Code variance) {
  const auto width = static_cast<int>(std::bit_width(static_cast<uint64_t>(variance)));
  const int shift = std::max(width / 2 - 3, 0);
  const Code reciprocal = std::llround(std::ldexp(1 / std::sqrt(variance), 31 + shift));
  return shift_half_away(shift_half_up(value * reciprocal, 31), shift);
}

// Gives 16-bit values a mean of 0 and a variance of 1, with kNormBits fraction bits.
inline void normalize(std::span<Code> values) {
  const auto [mean, variance] = moments_of(values);
  for (Code& value : values) value = divide_by_root((value << kNormBits) - mean, variance);
}

}  // namespace nnconform::kernels::fixed
