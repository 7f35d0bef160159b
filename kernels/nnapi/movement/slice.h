#pragma once

#include "generated/nnapi/args/slice.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels {

inline void slice(const SliceArgs& args) {
  pick_along_axes(args.input, args.output,
                  [&](Index axis, Index i) { return args.begin[axis] + i; });
}

}  // namespace nnconform::kernels
