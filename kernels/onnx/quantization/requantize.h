#pragma once

#include <algorithm>
#include <cmath>

#include "kernels/tensor.h"

namespace nnconform::kernels::onnx {

// The code of a real result in the output of a spec that uses `onnx_requantize`. Storing a code
// rounds it to a float type. A NaN, which an integer cannot hold, becomes the lowest code.
template <class Args>
double requantized(const Args& args, double real) {
  const auto [lowest, highest] = stored_range(args.y.type());
  const double quotient = real / args.y_scale[0];
  if (!is_integer(args.y.type()))
    return std::clamp(quotient + args.y_zero_point[0], lowest, highest);
  return std::fmin(std::fmax(std::nearbyint(quotient) + args.y_zero_point[0], lowest), highest);
}

}  // namespace nnconform::kernels::onnx
