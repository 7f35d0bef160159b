#pragma once

#include "generated/args/pack.h"
#include "kernels/nnapi/movement/join.h"

namespace nnconform::kernels {

inline void pack(const PackArgs& args) { join_along(args.axis, args.tensors, args.output); }

}  // namespace nnconform::kernels
