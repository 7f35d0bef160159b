#pragma once

#include "kernels/math/window.h"

namespace nnconform::kernels {

template <class Args>
math::Window pooling_window(const Args& args) {
  return {{.taps = args.filter_height, .stride = args.stride_height, .pad_before = args.pad_top},
          {.taps = args.filter_width, .stride = args.stride_width, .pad_before = args.pad_left}};
}

}  // namespace nnconform::kernels
