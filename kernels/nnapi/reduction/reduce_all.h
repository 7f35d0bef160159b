#pragma once

#include <functional>

#include "generated/nnapi/args/reduce_all.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels {

inline void reduce_all(const ReduceAllArgs& args) { fold_axes(args, 1, std::logical_and()); }

}  // namespace nnconform::kernels
