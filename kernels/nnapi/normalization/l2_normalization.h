#pragma once

#include "generated/nnapi/args/l2_normalization.h"
#include "kernels/math/normalization.h"

namespace nnconform::kernels {

template <class Real>
void l2_normalization(const L2NormalizationArgs<Real>& args) {
  math::l2_normalize(math::view(args.input), math::Axes::one(args.lane_axis),
                     math::view(args.output));
}

}  // namespace nnconform::kernels
