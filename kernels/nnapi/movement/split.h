#pragma once

#include "generated/nnapi/args/split.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels {

inline void split(const SplitArgs& args) {
  const Index length = args.input.extent(args.dim) / args.count;
  for (Index piece = 0; piece < args.count; ++piece) {
    pick_slices(args.input, args.pieces[piece], args.dim, length,
                [&](Index i) { return piece * length + i; });
  }
}

}  // namespace nnconform::kernels
