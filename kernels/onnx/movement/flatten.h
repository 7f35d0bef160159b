#pragma once

#include "generated/onnx/args/flatten.h"

namespace nnconform::kernels::onnx {

template <class Real>
void flatten(const FlattenArgs<Real>& args) {
  args.output.flat() = args.input.flat();
}

}  // namespace nnconform::kernels::onnx
