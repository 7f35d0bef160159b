#pragma once

#include <functional>

#include "generated/nnapi/args/reduce_prod.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels {

template <class Real>
void reduce_prod(const ReduceProdArgs<Real>& args) {
  fold_axes(args, Real{1}, std::multiplies());
}

}  // namespace nnconform::kernels
