#pragma once

#include "generated/nnapi/args/conv_2d.h"
#include "kernels/math/conv.h"
#include "kernels/nnapi/convolution/window.h"

namespace nnconform::kernels {

template <class Real>
void conv_2d(const Conv2dArgs<Real>& args) {
  math::conv(math::channels_first(args.input), math::channels_first(args.filter),
             math::view(args.bias), convolution_window(args), 1, math::channels_first(args.output));
}

}  // namespace nnconform::kernels
