#pragma once

#include "generated/onnx/args/eye_like.h"

namespace nnconform::kernels::onnx {

template <class Real>
void eye_like(const EyeLikeArgs<Real>& args) {
  for (Index i = 0; i < args.output.size(); ++i) {
    args.output[i] = i % args.C - i / args.C == args.k ? 1 : 0;
  }
}

}  // namespace nnconform::kernels::onnx
