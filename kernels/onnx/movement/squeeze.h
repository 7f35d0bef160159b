#pragma once

#include "generated/onnx/args/squeeze.h"

namespace nnconform::kernels::onnx {

template <class Real>
void squeeze(const SqueezeArgs<Real>& args) {
  args.squeezed.flat() = args.data.flat();
}

}  // namespace nnconform::kernels::onnx
