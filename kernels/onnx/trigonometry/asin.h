#pragma once

#include <cmath>

#include "generated/onnx/args/asin.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void asin(const AsinArgs& args) {
  for_each_element(args, [](double x) { return std::asin(x); });
}

}  // namespace nnconform::kernels::onnx
