#pragma once

#include <cmath>

#include "generated/onnx/args/is_inf.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void is_inf(const IsInfArgs& args) {
  for_each_element(args, [&](double x) {
    return std::isinf(x) && (x < 0 ? args.detect_negative : args.detect_positive) != 0;
  });
}

}  // namespace nnconform::kernels::onnx
