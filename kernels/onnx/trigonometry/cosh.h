#pragma once

#include <cmath>

#include "generated/onnx/args/cosh.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void cosh(const CoshArgs& args) {
  for_each_element(args, [](double x) { return std::cosh(x); });
}

}  // namespace nnconform::kernels::onnx
