#pragma once

#include "generated/onnx/args/transpose.h"
#include "kernels/common/permute.h"

namespace nnconform::kernels::onnx {

template <class Real>
void transpose(const TransposeArgs<Real>& args) {
  permute_axes(args.data, args.transposed, args.data.shape(), args.perm);
}

}  // namespace nnconform::kernels::onnx
