#pragma once

#include <cmath>

#include "generated/onnx/args/expm1.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void expm1(const Expm1Args& args) {
  for_each_element(args, [](double x) { return std::expm1(x); });
}

}  // namespace nnconform::kernels::onnx
