#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/common/broadcast.h"

// Integer arithmetic in two's complement, which discards the bits that do not fit.
namespace nnconform::kernels::onnx {

// The low 64 bits of the number's whole part. What is not finite has none.
inline uint64_t low_bits(Wide number) {
  if (!std::isfinite(number)) return 0;
  const Wide size = std::abs(number);
  const auto bits = static_cast<uint64_t>(size < 0x1p64L ? size : std::fmod(size, 0x1p64L));
  return number < 0 ? -bits : bits;
}

// The value of an integer type that has the lowest of these bits.
template <class Real>
Real from_low_bits(OperandType type, uint64_t bits) {
  const int spare = 64 - element_of(type).bits;
  return element_of(type).kind == ElementKind::Signed
             ? static_cast<Real>(static_cast<int64_t>(bits << spare) >> spare)
             : static_cast<Real>(bits << spare >> spare);
}

// output = formula(a, b), on the bits of each pair of integers.
template <class Real, class Formula>
void for_each_bit_pair(Input<Real> a, Input<Real> b, Output<Real> output, Formula formula) {
  for_each_pair(a, b, output, [&](Real x, Real y) {
    return from_low_bits<Real>(output.type(), formula(low_bits(x), low_bits(y)));
  });
}

// output = formula(a, b), where integers wrap around.
template <class Args, class Formula>
void for_each_wrapping_pair(const Args& args, Formula formula) {
  if (is_integer(args.output.type())) {
    for_each_bit_pair(args.a, args.b, args.output, formula);
  } else {
    for_each_pair(args, formula);
  }
}

}  // namespace nnconform::kernels::onnx
