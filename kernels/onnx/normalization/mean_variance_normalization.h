#pragma once

#include <cmath>

#include "generated/onnx/args/mean_variance_normalization.h"
#include "kernels/math/slices.h"

namespace nnconform::kernels::onnx {

template <class Real>
void mean_variance_normalization(const MeanVarianceNormalizationArgs<Real>& args) {
  Extents order = args.kept;
  order.insert(order.end(), args.reduced.begin(), args.reduced.end());
  const auto formula = [&](auto x, auto y) {
    y = x - x.mean();
    y /= std::sqrt(y.square().mean()) + args.epsilon;
  };
  math::for_each_slice({std::ssize(args.kept), args.x.rank()}, math::view(args.y).permuted(order),
                       formula, math::view(args.x).permuted(order));
}

}  // namespace nnconform::kernels::onnx
