#pragma once

#include <functional>

#include "generated/nnapi/args/reduce_sum.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels {

template <class Real>
void reduce_sum(const ReduceSumArgs<Real>& args) {
  fold_axes(args, Real{0}, std::plus());
}

}  // namespace nnconform::kernels
