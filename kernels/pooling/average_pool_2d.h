#pragma once

#include "generated/args/average_pool_2d.h"
#include "kernels/fast/kernels.h"
#include "kernels/pooling/window.h"

namespace nnconform::kernels {

// Padding cells count in neither the sum nor the divisor.
template <class Real>
void average_pool_2d(const AveragePool2dArgs<Real>& args) {
  for_each_window(args, [](const auto& cells, auto out) {
    for (Index i = 0; i < cells.rows(); ++i) out += cells.row(i);
    out /= static_cast<Real>(cells.rows());
  });
}

inline bool run_fast(const AveragePool2dArgs<Stored>& args) {
  return fast::average(fast::pool_window(args), args.input, args.output);
}

}  // namespace nnconform::kernels
