#pragma once

#include <cmath>

#include "generated/onnx/args/sinh.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void sinh(const SinhArgs& args) {
  for_each_element(args, [](double x) { return std::sinh(x); });
}

}  // namespace nnconform::kernels::onnx
