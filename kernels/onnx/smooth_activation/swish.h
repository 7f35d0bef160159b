#pragma once

#include "generated/onnx/args/swish.h"
#include "kernels/common/unary.h"
#include "kernels/onnx/smooth_activation/gates.h"

namespace nnconform::kernels::onnx {

inline void swish(const SwishArgs& args) {
  for_each_element(args, [&](double x) { return swish_of(x, args.alpha); });
}

}  // namespace nnconform::kernels::onnx
