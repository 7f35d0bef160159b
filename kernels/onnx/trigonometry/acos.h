#pragma once

#include <cmath>

#include "generated/onnx/args/acos.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void acos(const AcosArgs& args) {
  for_each_element(args, [](double x) { return std::acos(x); });
}

}  // namespace nnconform::kernels::onnx
