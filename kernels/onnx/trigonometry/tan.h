#pragma once

#include <cmath>

#include "generated/onnx/args/tan.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void tan(const TanArgs& args) {
  for_each_element(args, [](double x) { return std::tan(x); });
}

}  // namespace nnconform::kernels::onnx
