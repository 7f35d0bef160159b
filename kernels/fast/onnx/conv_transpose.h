#pragma once

#include "generated/onnx/args/conv_transpose.h"
#include "kernels/fast/channels_first.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const ConvTransposeArgs<Stored>& args) {
  const auto window = fast::window_between(args, args.y.shape, args.x.shape);
  return window &&
         fast::convolve_transposed(*window, args.group, {args.x, args.w, args.bias, args.y});
}

}  // namespace nnconform::kernels::onnx
