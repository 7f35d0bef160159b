#pragma once

#include <cmath>

#include "generated/onnx/args/selu.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void selu(const SeluArgs& args) {
  for_each_element(args,
                   [&](double x) { return args.gamma * (x > 0 ? x : args.alpha * std::expm1(x)); });
}

}  // namespace nnconform::kernels::onnx
