#pragma once

#include <cmath>

#include "generated/onnx/args/mish.h"
#include "kernels/common/unary.h"
#include "kernels/onnx/smooth_activation/gates.h"

namespace nnconform::kernels::onnx {

inline void mish(const MishArgs& args) {
  for_each_element(args, [](double x) { return x * std::tanh(softplus_of(x)); });
}

}  // namespace nnconform::kernels::onnx
