#pragma once

#include "generated/args/max_pool_2d.h"
#include "kernels/pooling/window.h"

namespace nnconform::kernels {

// Padding cells take no part, so a border window of negative values stays negative.
template <class Real>
void max_pool_2d(const MaxPool2dArgs<Real>& args) {
  for_each_window(args, [](const auto& cells, auto out) { out = cells.colwise().maxCoeff(); });
}

}  // namespace nnconform::kernels
