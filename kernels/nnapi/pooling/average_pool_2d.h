#pragma once

#include "generated/nnapi/args/average_pool_2d.h"
#include "kernels/math/pool.h"
#include "kernels/nnapi/pooling/window.h"

namespace nnconform::kernels {

// Padding cells count in neither the sum nor the divisor.
template <class Real>
void average_pool_2d(const AveragePool2dArgs<Real>& args) {
  math::average_pool(math::channels_first(args.input), pooling_window(args), math::Padding::Ignored,
                     math::channels_first(args.output));
}

}  // namespace nnconform::kernels
