#pragma once

#include "generated/onnx/args/gather_nd.h"
#include "kernels/onnx/indexing/addresses.h"

namespace nnconform::kernels::onnx {

template <class Real>
void gather_nd(const GatherNdArgs<Real>& args) {
  gather_from(args.data, slice_addresses(args.data.shape(), args.indices, args.batch_dims),
              args.output);
}

}  // namespace nnconform::kernels::onnx
