#pragma once

#include "generated/nnapi/args/concatenation.h"
#include "kernels/common/join.h"

namespace nnconform::kernels {

inline void concatenation(const ConcatenationArgs& args) {
  join_along(args.axis, args.tensors, args.output);
}

}  // namespace nnconform::kernels
