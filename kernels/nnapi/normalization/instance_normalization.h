#pragma once

#include "generated/nnapi/args/instance_normalization.h"
#include "kernels/math/normalization.h"

namespace nnconform::kernels {

// Over the height and the width, with one scale and one bias for all channels.
template <class Real>
void instance_normalization(const InstanceNormalizationArgs<Real>& args) {
  math::standardize(math::view(args.input), {1, 3}, math::view(&args.gamma, {}),
                    math::view(&args.beta, {}), args.epsilon, math::view(args.output));
}

}  // namespace nnconform::kernels
