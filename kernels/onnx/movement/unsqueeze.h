#pragma once

#include "generated/onnx/args/unsqueeze.h"

namespace nnconform::kernels::onnx {

template <class Real>
void unsqueeze(const UnsqueezeArgs<Real>& args) {
  args.expanded.flat() = args.data.flat();
}

}  // namespace nnconform::kernels::onnx
