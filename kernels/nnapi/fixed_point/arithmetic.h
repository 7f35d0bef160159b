#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

// The integer arithmetic of the quantized LSTMs. Qm.n is a 16-bit code in units of 2^-n.
namespace nnconform::kernels::fixed {

// Wide enough for any product of two 32-bit values, so that only `saturate` ever narrows.
using Code = int64_t;

template <class Narrow>
constexpr Code saturate(Code value) {
  return std::clamp<Code>(value, std::numeric_limits<Narrow>::min(),
                          std::numeric_limits<Narrow>::max());
}

// value / 2^bits, to the nearest and with halves going up.
constexpr Code shift_half_up(Code value, int bits) {
  return (value + (Code{1} << bits) / 2) >> bits;
}

// value / 2^bits, to the nearest and with halves going away from zero.
constexpr Code shift_half_away(Code value, int bits) {
  return value < 0 ? -shift_half_up(-value, bits) : shift_half_up(value, bits);
}

// The product of two 16-bit codes, whose integer bits add up: Q0.15 times Q2.13 is Q2.13.
constexpr Code times(Code a, Code b) { return saturate<int16_t>(shift_half_up(a * b, 15)); }

// value * multiplier, rounded as a 32-bit multiplication followed by a shift is: twice.
inline Code rescale(Code value, double multiplier) {
  if (!(multiplier >= 0x1p-32)) return 0;
  int exponent = 0;
  const double fraction = std::frexp(std::min(multiplier, 0x1p30), &exponent);
  const Code raised = saturate<int32_t>(saturate<int32_t>(value) << std::max(exponent, 0));
  const Code product = shift_half_up(raised * std::llround(std::ldexp(fraction, 31)), 31);
  return shift_half_away(product, std::max(-exponent, 0));
}

}  // namespace nnconform::kernels::fixed
