#pragma once

#include "generated/nnapi/args/transpose.h"
#include "kernels/common/permute.h"

namespace nnconform::kernels {

inline void transpose(const TransposeArgs& args) {
  permute_axes(args.input, args.output, args.input.shape(), args.order);
}

}  // namespace nnconform::kernels
