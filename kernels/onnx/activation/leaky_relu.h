#pragma once

#include "generated/onnx/args/leaky_relu.h"
#include "kernels/common/unary.h"
#include "kernels/math/pointwise.h"

namespace nnconform::kernels::onnx {

inline void leaky_relu(const LeakyReluArgs& args) {
  for_each_element(args, [&](double x) { return math::leaky_relu(x, args.alpha); });
}

}  // namespace nnconform::kernels::onnx
