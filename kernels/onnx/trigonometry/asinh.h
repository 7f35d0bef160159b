#pragma once

#include <cmath>

#include "generated/onnx/args/asinh.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void asinh(const AsinhArgs& args) {
  for_each_element(args, [](double x) { return std::asinh(x); });
}

}  // namespace nnconform::kernels::onnx
