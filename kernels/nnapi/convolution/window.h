#pragma once

#include "kernels/math/window.h"

namespace nnconform::kernels {

template <class Args>
math::Window convolution_window(const Args& args) {
  return {{args.KH, args.stride_height, args.dilation_height, args.pad_top},
          {args.KW, args.stride_width, args.dilation_width, args.pad_left}};
}

}  // namespace nnconform::kernels
