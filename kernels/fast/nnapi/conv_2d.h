#pragma once

#include "generated/nnapi/args/conv_2d.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

inline void pack_weights(const Conv2dArgs<Stored>& args) { fast::pack_filters(args.filter); }

inline bool run_fast(const Conv2dArgs<Stored>& args) {
  return fast::convolve(fast::convolution_window(args), 1,
                        {args.input, args.filter, args.bias, args.output});
}

}  // namespace nnconform::kernels
