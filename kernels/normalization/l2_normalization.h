#pragma once

#include <cmath>

#include "generated/args/l2_normalization.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

// A lane of zeros stays zero.
inline void l2_normalization(const L2NormalizationArgs& args) {
  for_each_lane(args, [](auto x, auto y) {
    const double norm = std::sqrt(x.square().sum());
    if (norm != 0) y = x / norm;
  });
}

}  // namespace nnconform::kernels
