#pragma once

#include <functional>

#include "generated/args/reduce_sum.h"
#include "kernels/reduction/fold.h"

namespace nnconform::kernels {

inline void reduce_sum(const ReduceSumArgs& args) { fold_axes(args, 0.0, std::plus()); }

}  // namespace nnconform::kernels
