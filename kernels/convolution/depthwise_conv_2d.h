#pragma once

#include "generated/args/depthwise_conv_2d.h"
#include "kernels/convolution/patches.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

// Output channel o reads only input channel o / depth_multiplier.
template <class Real>
void depthwise_conv_2d(const DepthwiseConv2dArgs<Real>& args) {
  const auto taps = args.filter.matrix(args.KH * args.KW, args.O);
  for_each_run_of_patches(args, [&](const Matrix<Real>& patches, auto pixels) {
    for (Index o = 0; o < args.O; ++o) {
      const Index c = o / args.depth_multiplier;
      for (Index pixel = 0; pixel < pixels.rows(); ++pixel) {
        Real sum = 0;
        for (Index tap = 0; tap < taps.rows(); ++tap) {
          sum += patches(pixel, tap * args.C + c) * taps(tap, o);
        }
        pixels(pixel, o) = sum + args.bias[o];
      }
    }
  });
}

inline bool run_fast(const DepthwiseConv2dArgs<Stored>& args) {
  return fast::depthwise(fast::convolution_window(args),
                         {args.input, args.filter, args.bias, args.output});
}

}  // namespace nnconform::kernels
