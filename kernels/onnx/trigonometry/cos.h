#pragma once

#include <cmath>

#include "generated/onnx/args/cos.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void cos(const CosArgs& args) {
  for_each_element(args, [](double x) { return std::cos(x); });
}

}  // namespace nnconform::kernels::onnx
