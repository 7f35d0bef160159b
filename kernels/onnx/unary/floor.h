#pragma once

#include <cmath>

#include "generated/onnx/args/floor.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void floor(const FloorArgs& args) {
  for_each_element(args, [](double x) { return std::floor(x); });
}

}  // namespace nnconform::kernels::onnx
