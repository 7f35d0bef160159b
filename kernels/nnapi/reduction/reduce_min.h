#pragma once

#include <cmath>

#include "generated/nnapi/args/reduce_min.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels {

// fmin skips a NaN, so that is the neutral start.
inline void reduce_min(const ReduceMinArgs& args) {
  fold_axes(args, NAN, [](double a, double b) { return std::fmin(a, b); });
}

}  // namespace nnconform::kernels
