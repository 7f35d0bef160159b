#pragma once

#include "generated/onnx/args/scatter_nd.h"
#include "kernels/onnx/indexing/addresses.h"
#include "kernels/onnx/indexing/scatter_into.h"

namespace nnconform::kernels::onnx {

template <class Real>
void scatter_nd(const ScatterNdArgs<Real>& args) {
  scatter_into(args, slice_addresses(args.data.shape(), args.indices, 0), args.reduction);
}

}  // namespace nnconform::kernels::onnx
