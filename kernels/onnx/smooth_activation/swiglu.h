#pragma once

#include "generated/onnx/args/swiglu.h"
#include "kernels/common/broadcast.h"
#include "kernels/onnx/smooth_activation/gates.h"

namespace nnconform::kernels::onnx {

inline void swiglu(const SwigluArgs& args) {
  for_each_pair(args, [&](double a, double b) { return swish_of(a, args.alpha) * b; });
}

}  // namespace nnconform::kernels::onnx
