#pragma once

#include "generated/nnapi/args/depthwise_conv_2d.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

inline void pack_weights(const DepthwiseConv2dArgs<Stored>& args) {
  fast::pack_depthwise_filter(args.filter);
}

inline bool run_fast(const DepthwiseConv2dArgs<Stored>& args) {
  return fast::depthwise(fast::convolution_window(args),
                         {args.input, args.filter, args.bias, args.output});
}

}  // namespace nnconform::kernels
