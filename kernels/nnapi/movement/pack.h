#pragma once

#include "generated/nnapi/args/pack.h"
#include "kernels/common/join.h"

namespace nnconform::kernels {

inline void pack(const PackArgs& args) { join_along(args.axis, args.tensors, args.output); }

}  // namespace nnconform::kernels
