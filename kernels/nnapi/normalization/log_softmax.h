#pragma once

#include "generated/nnapi/args/log_softmax.h"
#include "kernels/math/softmax.h"

namespace nnconform::kernels {

template <class Real>
void log_softmax(const LogSoftmaxArgs<Real>& args) {
  math::log_softmax(math::view(args.input), math::Axes::one(args.lane_axis), args.beta,
                    math::view(args.output));
}

}  // namespace nnconform::kernels
