#pragma once

#include <functional>

#include "generated/nnapi/args/reduce_any.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels {

inline void reduce_any(const ReduceAnyArgs& args) { fold_axes(args, 0, std::logical_or()); }

}  // namespace nnconform::kernels
