#pragma once

#include "generated/nnapi/args/softmax.h"
#include "kernels/math/softmax.h"

namespace nnconform::kernels {

template <class Real>
void softmax(const SoftmaxArgs<Real>& args) {
  math::softmax(math::view(args.input), math::Axes::one(args.lane_axis), args.beta,
                math::view(args.output));
}

}  // namespace nnconform::kernels
