#pragma once

#include "generated/onnx/args/conv_integer.h"
#include "kernels/fast/channels_first.h"

namespace nnconform::kernels::onnx {

inline void pack_weights(const ConvIntegerStoredArgs& args) {
  fast::pack_code_filters({args.w, args.w_zero_point}, args.group);
}

inline bool run_fast(const ConvIntegerStoredArgs& args) {
  const auto window = fast::window_between(args, args.x.shape, args.y.shape);
  return window &&
         fast::convolve_codes(*window, args.group,
                              {{args.x, args.x_zero_point}, {args.w, args.w_zero_point}, args.y});
}

}  // namespace nnconform::kernels::onnx
