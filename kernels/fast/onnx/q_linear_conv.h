#pragma once

#include "generated/onnx/args/q_linear_conv.h"
#include "kernels/fast/channels_first.h"

namespace nnconform::kernels::onnx {

inline void pack_weights(const QLinearConvStoredArgs& args) {
  fast::pack_code_filters({args.w, args.w_zero_point}, args.group);
}

inline bool run_fast(const QLinearConvStoredArgs& args) {
  const auto window = fast::window_between(args, args.x.shape, args.y.shape);
  const fast::Requantization scales = {args.x_scale, args.w_scale, args.y_scale, args.y_zero_point,
                                       &args.bias};
  return window && fast::convolve_codes(
                       *window, args.group,
                       {{args.x, args.x_zero_point}, {args.w, args.w_zero_point}, args.y, &scales});
}

}  // namespace nnconform::kernels::onnx
