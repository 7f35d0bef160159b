#pragma once

#include "generated/nnapi/args/tile.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels {

inline void tile(const TileArgs& args) {
  pick_along_axes(args.input, args.output,
                  [&](Index axis, Index i) { return i % args.input.extent(axis); });
}

}  // namespace nnconform::kernels
