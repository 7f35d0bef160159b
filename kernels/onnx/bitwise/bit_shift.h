#pragma once

#include <cmath>

#include "generated/onnx/args/bit_shift.h"
#include "kernels/common/broadcast.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

template <class Real>
void bit_shift(const BitShiftArgs<Real>& args) {
  const OperandType type = args.output.type();
  const bool left = args.direction == "LEFT";
  for_each_pair(args, [&](Real x, Real amount) -> Real {
    if (amount < 0 || amount >= element_of(type).bits) return !left && x < 0 ? -1 : 0;
    const auto places = static_cast<int>(amount);
    return left ? from_low_bits<Real>(type, low_bits(x) << places)
                : std::floor(std::ldexp(x, -places));
  });
}

}  // namespace nnconform::kernels::onnx
