#pragma once

#include <cmath>

#include "kernels/nnapi/fixed_point/arithmetic.h"

// The 16-bit sigmoid and tanh that the CTS vectors were made with. They are about 12 codes at worst
// from the true functions, and the true ones would miss those vectors.
namespace nnconform::kernels::fixed {

constexpr Code kOne = 32767;  // In Q0.15.
constexpr Code kOneInQ13 = 8192;
constexpr int kGateBits = 12;  // What enters a gate's activation is Q3.12.

inline Code nearest_code(double value, int fraction_bits) {
  return std::llround(std::ldexp(value, fraction_bits));
}

// e^-t for 0 < t <= 1/4, in Q0.15, from the Taylor series around 1/8.
inline Code short_decay(Code t) {
  const Code w = nearest_code(0.125, 15) - t;
  const Code square = times(w, w);
  const Code cubic_and_quartic = times(square, w) + shift_half_away(times(square, square), 2);
  const Code series =
      w + shift_half_away(square + times(cubic_and_quartic, nearest_code(1.0 / 3, 15)), 1);
  const Code centre = nearest_code(std::exp(-0.125), 15);
  return saturate<int16_t>(centre + times(centre, series));
}

// e^-t in Q0.15, for a positive t with 2 to 15 fraction bits.
inline Code decay(Code t, int fraction_bits) {
  const Code quarter = Code{1} << (fraction_bits - 2);
  Code quarters = (t - 1) / quarter;
  Code result = short_decay((t - quarters * quarter) << (15 - fraction_bits));
  for (double step = 0.25; quarters > 0; quarters /= 2, step *= 2) {
    if (quarters % 2 == 1) result = times(result, nearest_code(std::exp(-step), 15));
  }
  return result;
}

// 2 / (1 + x) in Q2.13, for x in Q0.15, by Newton's method.
inline Code two_over_one_plus(Code x) {
  const Code divisor = (x + 32768) / 2;
  Code quotient = nearest_code(48.0 / 17, 13) + times(divisor, nearest_code(-32.0 / 17, 13));
  for (int step = 0; step < 3; ++step) {
    quotient += saturate<int16_t>(4 * times(quotient, kOneInQ13 - times(divisor, quotient)));
  }
  return quotient;
}

// From Q3.12 to Q0.15.
inline Code sigmoid(Code x) {
  if (x == 0) return nearest_code(0.5, 15);
  const Code upper = saturate<int16_t>(2 * two_over_one_plus(decay(std::abs(x), kGateBits)));
  return x > 0 ? upper : kOne - upper;
}

// To Q0.15, from 3 to 16 fraction bits.
inline Code tanh(Code x, int fraction_bits) {
  if (x == 0) return 0;
  const Code decay_of_double = decay(std::abs(x), fraction_bits - 1);
  const Code magnitude = saturate<int16_t>(4 * (two_over_one_plus(decay_of_double) - kOneInQ13));
  return x > 0 ? magnitude : -magnitude;
}

}  // namespace nnconform::kernels::fixed
