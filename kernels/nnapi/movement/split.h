#pragma once

#include "generated/nnapi/args/split.h"
#include "kernels/nnapi/movement/pick.h"

namespace nnconform::kernels {

inline void split(const SplitArgs& args) {
  const Index length = args.input.extent(args.dim) / args.count;
  for (Index piece = 0; piece < args.count; ++piece) {
    pick_along_axes(args.input, args.pieces[piece],
                    [&](Index axis, Index i) { return axis == args.dim ? piece * length + i : i; });
  }
}

}  // namespace nnconform::kernels
