#pragma once

#include "generated/nnapi/args/max_pool_2d.h"
#include "kernels/math/pool.h"
#include "kernels/nnapi/pooling/window.h"

namespace nnconform::kernels {

// Padding cells take no part, so a border window of negative values stays negative.
template <class Real>
void max_pool_2d(const MaxPool2dArgs<Real>& args) {
  math::max_pool(math::channels_first(args.input), pooling_window(args),
                 math::channels_first(args.output));
}

}  // namespace nnconform::kernels
