#pragma once

#include "generated/nnapi/args/batch_to_space_nd.h"
#include "kernels/common/permute.h"

namespace nnconform::kernels {

inline void batch_to_space_nd(const BatchToSpaceNdArgs& args) {
  const Extents blocks = {
      args.block_height, args.block_width, args.out_batches, args.H, args.W, args.C};
  permute_axes(args.input, args.output, blocks, {2, 3, 0, 4, 1, 5});
}

}  // namespace nnconform::kernels
