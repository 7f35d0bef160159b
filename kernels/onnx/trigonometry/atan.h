#pragma once

#include <cmath>

#include "generated/onnx/args/atan.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void atan(const AtanArgs& args) {
  for_each_element(args, [](double x) { return std::atan(x); });
}

}  // namespace nnconform::kernels::onnx
