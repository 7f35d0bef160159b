#pragma once

#include <cmath>

#include "generated/nnapi/args/reduce_max.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels {

// fmax skips a NaN, so that is the neutral start.
inline void reduce_max(const ReduceMaxArgs& args) {
  fold_axes(args, NAN, [](double a, double b) { return std::fmax(a, b); });
}

}  // namespace nnconform::kernels
