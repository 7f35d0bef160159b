#pragma once

#include "generated/nnapi/args/space_to_depth.h"
#include "kernels/common/permute.h"

namespace nnconform::kernels {

inline void space_to_depth(const SpaceToDepthArgs& args) {
  const Extents blocks = {args.N, args.out_height, args.block, args.out_width, args.block, args.C};
  permute_axes(args.input, args.output, blocks, {0, 1, 3, 2, 4, 5});
}

}  // namespace nnconform::kernels
