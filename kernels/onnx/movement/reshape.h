#pragma once

#include "generated/onnx/args/reshape.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reshape(const ReshapeArgs<Real>& args) {
  args.reshaped.flat() = args.data.flat();
}

}  // namespace nnconform::kernels::onnx
