#pragma once

#include "generated/onnx/args/reciprocal.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void reciprocal(const ReciprocalArgs& args) {
  for_each_element(args, [](double x) { return 1 / x; });
}

}  // namespace nnconform::kernels::onnx
