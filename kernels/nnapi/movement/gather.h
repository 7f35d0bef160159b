#pragma once

#include "generated/nnapi/args/gather.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels {

inline void gather(const GatherArgs& args) {
  pick_slices(args.input, args.output, args.dim, args.indices.size(),
              [&](Index i) { return args.indices[i]; });
}

}  // namespace nnconform::kernels
