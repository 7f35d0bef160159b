#pragma once

#include "generated/onnx/args/gather.h"
#include "kernels/common/pick.h"
#include "kernels/onnx/indexing/wrapped_index.h"

namespace nnconform::kernels::onnx {

template <class Real>
void gather(const GatherArgs<Real>& args) {
  pick_slices(args.data, args.output, args.along, args.indices.size(),
              [&](Index i) { return wrapped_index(args.indices[i], args.length); });
}

}  // namespace nnconform::kernels::onnx
