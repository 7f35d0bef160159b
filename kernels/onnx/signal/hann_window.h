#pragma once

#include "generated/onnx/args/hann_window.h"
#include "kernels/onnx/signal/cosine_window.h"

namespace nnconform::kernels::onnx {

template <class Real>
void hann_window(const HannWindowArgs<Real>& args) {
  cosine_window(args, 0.5, 0.5, 0);
}

}  // namespace nnconform::kernels::onnx
