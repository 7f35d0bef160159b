#pragma once

#include "generated/onnx/args/gelu.h"
#include "kernels/common/unary.h"
#include "kernels/onnx/smooth_activation/gates.h"

namespace nnconform::kernels::onnx {

inline void gelu(const GeluArgs& args) {
  for_each_element(args, [&](double x) { return gelu_of(x, args.approximate); });
}

}  // namespace nnconform::kernels::onnx
