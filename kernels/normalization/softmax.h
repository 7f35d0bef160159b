#pragma once

#include <cmath>

#include "generated/args/softmax.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

// Subtracting the maximum changes nothing, but keeps the exponentials finite.
inline void softmax(const SoftmaxArgs& args) {
  for_each_lane(args, [&](auto x, auto y) {
    y = (args.beta * (x - x.maxCoeff())).unaryExpr([](double v) { return std::exp(v); });
    y /= y.sum();
  });
}

}  // namespace nnconform::kernels
