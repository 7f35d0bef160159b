#pragma once

#include "generated/onnx/args/geglu.h"
#include "kernels/common/broadcast.h"
#include "kernels/onnx/smooth_activation/gates.h"

namespace nnconform::kernels::onnx {

inline void geglu(const GegluArgs& args) {
  for_each_pair(args, [&](double a, double b) { return gelu_of(a, args.approximate) * b; });
}

}  // namespace nnconform::kernels::onnx
