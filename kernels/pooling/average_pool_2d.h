#pragma once

#include "generated/args/average_pool_2d.h"
#include "kernels/pooling/window.h"

namespace nnconform::kernels {

// Padding cells count in neither the sum nor the divisor.
template <class Real>
void average_pool_2d(const AveragePool2dArgs<Real>& args) {
  for_each_window(args, [](const auto& cells, auto out) { out = cells.colwise().mean(); });
}

}  // namespace nnconform::kernels
