#pragma once

#include "generated/args/max_pool_2d.h"
#include "kernels/fast/kernels.h"
#include "kernels/pooling/window.h"

namespace nnconform::kernels {

// Padding cells take no part, so a border window of negative values stays negative.
// A NaN is skipped, as by fmax.
template <class Real>
void max_pool_2d(const MaxPool2dArgs<Real>& args) {
  for_each_window(args, [](const auto& cells, auto out) {
    for (Index c = 0; c < cells.cols(); ++c)
      out[c] = cells.col(c).template maxCoeff<Eigen::PropagateNumbers>();
  });
}

inline bool run_fast(const MaxPool2dArgs<Stored>& args) {
  return fast::maximum(fast::pool_window(args), args.input, args.output);
}

}  // namespace nnconform::kernels
