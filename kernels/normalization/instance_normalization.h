#pragma once

#include <cmath>

#include "generated/args/instance_normalization.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

template <class Real>
void instance_normalization(const InstanceNormalizationArgs<Real>& args) {
  const auto normalize = [&](auto x, auto y) {
    y = x - x.mean();
    const Real variance = y.square().mean();
    y = args.gamma * y / std::sqrt(variance + args.epsilon) + args.beta;
  };
  for_each_lane_of({args.N, args.H * args.W, args.C}, 1, normalize, args.input, args.output);
}

}  // namespace nnconform::kernels
