#pragma once

#include <cmath>

#include "generated/onnx/args/log1p.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void log1p(const Log1pArgs& args) {
  for_each_element(args, [](double x) { return std::log1p(x); });
}

}  // namespace nnconform::kernels::onnx
