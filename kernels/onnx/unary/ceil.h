#pragma once

#include <cmath>

#include "generated/onnx/args/ceil.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void ceil(const CeilArgs& args) {
  for_each_element(args, [](double x) { return std::ceil(x); });
}

}  // namespace nnconform::kernels::onnx
