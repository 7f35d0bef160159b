#pragma once

#include <cmath>

#include "generated/args/log_softmax.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

// Never the logarithm of a probability, which may have underflowed to 0.
template <class Real>
void log_softmax(const LogSoftmaxArgs<Real>& args) {
  for_each_lane(args, [&](auto x, auto y) {
    y = args.beta * (x - x.maxCoeff());
    y -= std::log(y.unaryExpr([](Real v) { return std::exp(v); }).sum());
  });
}

}  // namespace nnconform::kernels
