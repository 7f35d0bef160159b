#pragma once

#include <cmath>

#include "generated/onnx/args/batch_normalization.h"
#include "kernels/math/normalization.h"

namespace nnconform::kernels::onnx {

template <class Real>
void batch_normalization(const BatchNormalizationArgs<Real>& args) {
  if (args.x.size() == 0) return;
  const Index batches = args.x.extent(0);
  const Extents shape = {batches, args.channels, args.count / batches};
  const auto x = math::view(args.x.begin(), shape).moved(1, 0);
  const auto y = math::view(args.y.begin(), shape).moved(1, 0);
  const auto of_channel = [&](const Input<Real>& values) {
    return math::view(values.begin(), {args.channels, 1, 1}).broadcast(x.shape);
  };
  if (!args.training) {
    const auto formula = [&](auto in, auto mean, auto variance, auto scale, auto bias, auto out) {
      out = (in - mean) / std::sqrt(variance[0] + args.epsilon) * scale + bias;
    };
    math::for_each_slice({1, 3}, y, formula, x, of_channel(args.mean), of_channel(args.variance),
                         of_channel(args.scale), of_channel(args.bias));
    return;
  }
  const auto moments =
      math::standardize(x, {1, 3}, of_channel(args.scale), of_channel(args.bias), args.epsilon, y);
  const auto& running_variance =
      args.version >= 14 ? args.running_variance : args.old_running_variance;
  for (Index c = 0; c < args.channels; ++c) {
    args.running_mean[c] = std::lerp(moments[c].mean, args.mean[c], args.momentum);
    running_variance[c] = std::lerp(moments[c].variance, args.variance[c], args.momentum);
  }
}

}  // namespace nnconform::kernels::onnx
