#pragma once

#include <cmath>

#include "generated/onnx/args/acosh.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void acosh(const AcoshArgs& args) {
  for_each_element(args, [](double x) { return std::acosh(x); });
}

}  // namespace nnconform::kernels::onnx
