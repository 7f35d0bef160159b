#pragma once

#include "generated/nnapi/args/local_response_normalization.h"
#include "kernels/math/normalization.h"

namespace nnconform::kernels {

// Alpha is not divided by the window's size.
template <class Real>
void local_response_normalization(const LocalResponseNormalizationArgs<Real>& args) {
  math::normalize_local_response(math::view(args.input), args.lane_axis,
                                 {args.radius, args.radius, args.bias, args.alpha, args.beta},
                                 math::view(args.output));
}

}  // namespace nnconform::kernels
