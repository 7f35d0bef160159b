#pragma once

#include <cmath>

#include "generated/onnx/args/is_nan.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void is_nan(const IsNanArgs& args) {
  for_each_element(args, [](double x) { return std::isnan(x); });
}

}  // namespace nnconform::kernels::onnx
