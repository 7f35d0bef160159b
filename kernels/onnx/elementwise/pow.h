#pragma once

#include <cmath>

#include "generated/onnx/args/pow.h"
#include "kernels/common/broadcast.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

inline uint64_t wrapping_power(uint64_t base, uint64_t exponent) {
  uint64_t power = 1;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 == 1) power *= base;
  }
  return power;
}

template <class Real>
void pow(const PowArgs<Real>& args) {
  const OperandType type = args.output.type();
  for_each_pair(args, [&](Real base, Real exponent) -> Real {
    if (!is_integer(type)) return std::pow(base, exponent);
    const bool is_product = exponent >= 0 && exponent == std::trunc(exponent);
    return from_low_bits<Real>(type, is_product ? wrapping_power(low_bits(base), low_bits(exponent))
                                                : low_bits(std::pow(base, exponent)));
  });
}

}  // namespace nnconform::kernels::onnx
