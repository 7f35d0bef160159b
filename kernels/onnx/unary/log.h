#pragma once

#include <cmath>

#include "generated/onnx/args/log.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void log(const LogArgs& args) {
  for_each_element(args, [](double x) { return std::log(x); });
}

}  // namespace nnconform::kernels::onnx
