#pragma once

#include "generated/nnapi/args/depth_to_space.h"
#include "kernels/common/permute.h"

namespace nnconform::kernels {

inline void depth_to_space(const DepthToSpaceArgs& args) {
  const Extents blocks = {args.N, args.H, args.W, args.block, args.block, args.out_channels};
  permute_axes(args.input, args.output, blocks, {0, 1, 3, 2, 4, 5});
}

}  // namespace nnconform::kernels
