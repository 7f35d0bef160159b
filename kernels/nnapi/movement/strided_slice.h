#pragma once

#include "generated/nnapi/args/strided_slice.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels {

inline void strided_slice(const StridedSliceArgs& args) {
  pick_along_axes(args.input, args.output, args.lengths,
                  [&](Index axis, Index i) { return args.starts[axis] + i * args.strides[axis]; });
}

}  // namespace nnconform::kernels
