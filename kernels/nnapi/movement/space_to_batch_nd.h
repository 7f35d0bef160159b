#pragma once

#include "generated/nnapi/args/space_to_batch_nd.h"
#include "kernels/common/permute.h"
#include "kernels/common/place.h"

namespace nnconform::kernels {

inline void space_to_batch_nd(const SpaceToBatchNdArgs& args) {
  Buffer<double> storage;
  const Output<double> padded(storage);
  padded.resize({args.N, args.padded_height, args.padded_width, args.C});
  place_inside(args.input, padded, {0, args.paddings(0, 0), args.paddings(1, 0), 0});
  const Extents blocks = {args.N,         args.out_height,  args.block_height,
                          args.out_width, args.block_width, args.C};
  permute_axes(Input<double>(storage), args.output, blocks, {2, 4, 0, 1, 3, 5});
}

}  // namespace nnconform::kernels
