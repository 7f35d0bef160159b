#pragma once

#include "generated/onnx/args/identity.h"

namespace nnconform::kernels::onnx {

template <class Real>
void identity(const IdentityArgs<Real>& args) {
  args.output.flat() = args.input.flat();
}

}  // namespace nnconform::kernels::onnx
