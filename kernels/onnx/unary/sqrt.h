#pragma once

#include <cmath>

#include "generated/onnx/args/sqrt.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void sqrt(const SqrtArgs& args) {
  for_each_element(args, [](double x) { return std::sqrt(x); });
}

}  // namespace nnconform::kernels::onnx
