#pragma once

#include <cmath>

#include "generated/onnx/args/div.h"
#include "kernels/common/broadcast.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

template <class Real>
void div(const DivArgs<Real>& args) {
  const bool whole = is_integer(args.output.type());
  for_each_pair(args, [&](Real a, Real b) -> Real {
    if (!whole) return a / b;
    return b == 0 ? 0
                  : from_low_bits<Real>(args.output.type(), low_bits((a - std::fmod(a, b)) / b));
  });
}

}  // namespace nnconform::kernels::onnx
