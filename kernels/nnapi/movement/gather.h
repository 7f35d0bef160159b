#pragma once

#include "generated/nnapi/args/gather.h"
#include "kernels/nnapi/movement/pick.h"

namespace nnconform::kernels {

inline void gather(const GatherArgs& args) {
  // Flattening the indices leaves the output's elements in the same order.
  Extents shape = args.input.shape();
  shape[args.dim] = args.indices.size();
  pick_along_axes(args.input, args.output, shape,
                  [&](Index axis, Index i) { return axis == args.dim ? args.indices[i] : i; });
}

}  // namespace nnconform::kernels
