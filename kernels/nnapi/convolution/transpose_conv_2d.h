#pragma once

#include "generated/nnapi/args/transpose_conv_2d.h"
#include "kernels/math/conv.h"

namespace nnconform::kernels {

// A pixel that no input reaches still gets the bias. The filter is [O, KH, KW, C].
template <class Real>
void transpose_conv_2d(const TransposeConv2dArgs<Real>& args) {
  const math::Window window = {
      {.taps = args.KH, .stride = args.stride_height, .pad_before = args.pad_top},
      {.taps = args.KW, .stride = args.stride_width, .pad_before = args.pad_left}};
  math::conv_transpose(math::channels_first(args.input),
                       math::view(args.filter).permuted({3, 0, 1, 2}), math::view(args.bias),
                       window, 1, math::channels_first(args.output));
}

}  // namespace nnconform::kernels
