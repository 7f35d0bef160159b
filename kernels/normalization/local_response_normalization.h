#pragma once

#include <algorithm>
#include <cmath>

#include "generated/args/local_response_normalization.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

// The window is cut at the ends of the lane, and alpha is not divided by its size.
template <class Real>
void local_response_normalization(const LocalResponseNormalizationArgs<Real>& args) {
  for_each_lane(args, [&](auto x, auto y) {
    for (Index i = 0; i < x.size(); ++i) {
      const Index first = std::max<Index>(i - args.radius, 0);
      const Index end = std::min<Index>(i + args.radius + 1, x.size());
      const Real squares = x.segment(first, end - first).square().sum();
      y[i] = x[i] * std::pow(args.bias + args.alpha * squares, -args.beta);
    }
  });
}

}  // namespace nnconform::kernels
