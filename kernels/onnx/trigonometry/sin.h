#pragma once

#include <cmath>

#include "generated/onnx/args/sin.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void sin(const SinArgs& args) {
  for_each_element(args, [](double x) { return std::sin(x); });
}

}  // namespace nnconform::kernels::onnx
