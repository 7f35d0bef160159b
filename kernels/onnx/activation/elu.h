#pragma once

#include <cmath>

#include "generated/onnx/args/elu.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void elu(const EluArgs& args) {
  for_each_element(args, [&](double x) { return x < 0 ? args.alpha * std::expm1(x) : x; });
}

}  // namespace nnconform::kernels::onnx
