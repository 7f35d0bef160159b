#pragma once

#include <cmath>

#include "generated/onnx/args/atanh.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void atanh(const AtanhArgs& args) {
  for_each_element(args, [](double x) { return std::atanh(x); });
}

}  // namespace nnconform::kernels::onnx
