#pragma once

#include "generated/nnapi/args/l2_pool_2d.h"
#include "kernels/math/pool.h"
#include "kernels/nnapi/pooling/window.h"

namespace nnconform::kernels {

// A root mean square, not a plain norm.
template <class Real>
void l2_pool_2d(const L2Pool2dArgs<Real>& args) {
  math::root_mean_square_pool(math::channels_first(args.input), pooling_window(args),
                              math::channels_first(args.output));
}

}  // namespace nnconform::kernels
