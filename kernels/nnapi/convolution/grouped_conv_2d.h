#pragma once

#include "generated/nnapi/args/grouped_conv_2d.h"
#include "kernels/math/conv.h"
#include "kernels/nnapi/convolution/window.h"

namespace nnconform::kernels {

// Each group of output channels reads its own run of G input channels.
template <class Real>
void grouped_conv_2d(const GroupedConv2dArgs<Real>& args) {
  math::conv(math::channels_first(args.input), math::channels_first(args.filter),
             math::view(args.bias), convolution_window(args), args.groups,
             math::channels_first(args.output));
}

}  // namespace nnconform::kernels
