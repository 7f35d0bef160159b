#pragma once

#include "generated/onnx/args/hamming_window.h"
#include "kernels/onnx/signal/cosine_window.h"

namespace nnconform::kernels::onnx {

template <class Real>
void hamming_window(const HammingWindowArgs<Real>& args) {
  cosine_window(args, args.alpha, args.beta, 0);
}

}  // namespace nnconform::kernels::onnx
