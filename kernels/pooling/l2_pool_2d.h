#pragma once

#include "generated/args/l2_pool_2d.h"
#include "kernels/pooling/window.h"

namespace nnconform::kernels {

// A root mean square, not a plain norm.
template <class Real>
void l2_pool_2d(const L2Pool2dArgs<Real>& args) {
  for_each_window(
      args, [](const auto& cells, auto out) { out = cells.square().colwise().mean().sqrt(); });
}

}  // namespace nnconform::kernels
