#pragma once

#include "generated/args/grouped_conv_2d.h"
#include "kernels/common/matrix_product.h"
#include "kernels/convolution/patches.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

// Each group of output channels reads its own run of G input channels.
template <class Real>
void grouped_conv_2d(const GroupedConv2dArgs<Real>& args) {
  const Index taps = args.KH * args.KW;
  const Index per_group = args.O / args.groups;
  const auto filters = args.filter.matrix(args.O, taps * args.G);
  for_each_run_of_patches(args, [&](const Matrix<Real>& patches, auto pixels) {
    pixels.rowwise() = args.bias.flat().matrix();
    for (Index group = 0; group < args.groups; ++group) {
      for (Index tap = 0; tap < taps; ++tap) {
        add_product<Real>(patches.middleCols(tap * args.C + group * args.G, args.G),
                          filters.block(group * per_group, tap * args.G, per_group, args.G),
                          pixels.middleCols(group * per_group, per_group));
      }
    }
  });
}

inline bool run_fast(const GroupedConv2dArgs<Stored>& args) {
  return fast::convolve(fast::convolution_window(args), args.groups,
                        {args.input, args.filter, args.bias, args.output});
}

}  // namespace nnconform::kernels
