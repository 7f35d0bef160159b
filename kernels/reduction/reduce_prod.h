#pragma once

#include <functional>

#include "generated/args/reduce_prod.h"
#include "kernels/reduction/fold.h"

namespace nnconform::kernels {

inline void reduce_prod(const ReduceProdArgs& args) { fold_axes(args, 1.0, std::multiplies()); }

}  // namespace nnconform::kernels
