#pragma once

#include "generated/onnx/args/size.h"

namespace nnconform::kernels::onnx {

template <class Real>
void size(const SizeArgs<Real>& args) {
  args.size[0] = args.data.size();
}

}  // namespace nnconform::kernels::onnx
