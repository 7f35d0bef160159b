#pragma once

#include "generated/onnx/args/blackman_window.h"
#include "kernels/onnx/signal/cosine_window.h"

namespace nnconform::kernels::onnx {

template <class Real>
void blackman_window(const BlackmanWindowArgs<Real>& args) {
  cosine_window(args, 0.42, 0.5, 0.08);
}

}  // namespace nnconform::kernels::onnx
