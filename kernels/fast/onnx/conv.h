#pragma once

#include "generated/onnx/args/conv.h"
#include "kernels/fast/channels_first.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const ConvArgs<Stored>& args) {
  const auto window = fast::window_between(args, args.x.shape, args.y.shape);
  return window && fast::convolve_planes(*window, args.group, {args.x, args.w, args.bias, args.y});
}

}  // namespace nnconform::kernels::onnx
