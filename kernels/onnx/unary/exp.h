#pragma once

#include <cmath>

#include "generated/onnx/args/exp.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void exp(const ExpArgs& args) {
  for_each_element(args, [](double x) { return std::exp(x); });
}

}  // namespace nnconform::kernels::onnx
