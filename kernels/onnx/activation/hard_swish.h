#pragma once

#include "generated/onnx/args/hard_swish.h"
#include "kernels/common/unary.h"
#include "kernels/math/pointwise.h"

namespace nnconform::kernels::onnx {

inline void hard_swish(const HardSwishArgs& args) {
  for_each_element(args, [](double x) { return math::hard_swish(x); });
}

}  // namespace nnconform::kernels::onnx
