#pragma once

#include "kernels/math/window.h"

namespace nnconform::kernels::onnx {

// For a spec that uses the fragment `onnx_window`.
template <class Args>
math::Window window_of(const Args& args) {
  math::Window window;
  for (Index i = 0; i < args.axes; ++i) {
    window.push_back(
        {args.taps[i], args.strides[i], args.spacing[i], args.before[i], args.after[i]});
  }
  return window;
}

}  // namespace nnconform::kernels::onnx
