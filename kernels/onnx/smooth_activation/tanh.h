#pragma once

#include <cmath>

#include "generated/onnx/args/tanh.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void tanh(const TanhArgs& args) {
  for_each_element(args, [](double x) { return std::tanh(x); });
}

}  // namespace nnconform::kernels::onnx
