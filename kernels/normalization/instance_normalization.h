#pragma once

#include <cmath>

#include "generated/args/instance_normalization.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

inline void instance_normalization(const InstanceNormalizationArgs& args) {
  const auto normalize = [&](auto x, auto y) {
    y = x - x.mean();
    const double variance = y.square().mean();
    y = args.gamma * y / std::sqrt(variance + args.epsilon) + args.beta;
  };
  for_each_lane_of({args.N, args.H * args.W, args.C}, 1, normalize, args.input, args.output);
}

}  // namespace nnconform::kernels
