#pragma once

#include <cmath>

#include "generated/args/l2_normalization.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

// A lane of zeros stays zero.
template <class Real>
void l2_normalization(const L2NormalizationArgs<Real>& args) {
  for_each_lane(args, [](auto x, auto y) {
    const Real norm = std::sqrt(x.square().sum());
    if (norm != 0) y = x / norm;
  });
}

}  // namespace nnconform::kernels
