#pragma once

#include "generated/nnapi/args/depthwise_conv_2d.h"
#include "kernels/math/conv.h"
#include "kernels/nnapi/convolution/window.h"

namespace nnconform::kernels {

// Each input channel is a group. The filter is [1, KH, KW, O].
template <class Real>
void depthwise_conv_2d(const DepthwiseConv2dArgs<Real>& args) {
  math::conv(math::channels_first(args.input), math::view(args.filter).permuted({3, 0, 1, 2}),
             math::view(args.bias), convolution_window(args), args.C,
             math::channels_first(args.output));
}

}  // namespace nnconform::kernels
