#pragma once

#include "generated/nnapi/args/grouped_conv_2d.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

inline void pack_weights(const GroupedConv2dArgs<Stored>& args) {
  fast::pack_filters(args.filter, args.groups);
}

inline bool run_fast(const GroupedConv2dArgs<Stored>& args) {
  return fast::convolve(fast::convolution_window(args), args.groups,
                        {args.input, args.filter, args.bias, args.output});
}

}  // namespace nnconform::kernels
