#pragma once

#include <cmath>

#include "generated/args/l2_pool_2d.h"
#include "kernels/pooling/window.h"

namespace nnconform::kernels {

// A root mean square, not a plain norm.
template <class Real>
void l2_pool_2d(const L2Pool2dArgs<Real>& args) {
  for_each_window(args, [](const auto& cells, auto out) {
    for (Index i = 0; i < cells.rows(); ++i) out += cells.row(i).square();
    for (Real& sum : out) sum = std::sqrt(sum / static_cast<Real>(cells.rows()));
  });
}

}  // namespace nnconform::kernels
