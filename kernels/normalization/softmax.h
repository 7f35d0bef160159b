#pragma once

#include <cmath>

#include "generated/args/softmax.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

// Subtracting the maximum changes nothing, but keeps the exponentials finite.
template <class Real>
void softmax(const SoftmaxArgs<Real>& args) {
  for_each_lane(args, [&](auto x, auto y) {
    y = (args.beta * (x - x.maxCoeff())).unaryExpr([](Real v) { return std::exp(v); });
    y /= y.sum();
  });
}

}  // namespace nnconform::kernels
