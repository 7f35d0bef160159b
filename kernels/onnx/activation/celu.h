#pragma once

#include <cmath>

#include "generated/onnx/args/celu.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void celu(const CeluArgs& args) {
  for_each_element(args,
                   [&](double x) { return x < 0 ? args.alpha * std::expm1(x / args.alpha) : x; });
}

}  // namespace nnconform::kernels::onnx
