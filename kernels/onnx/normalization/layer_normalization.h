#pragma once

#include <cmath>

#include "generated/onnx/args/layer_normalization.h"
#include "kernels/math/normalization.h"

namespace nnconform::kernels::onnx {

template <class Real>
void layer_normalization(const LayerNormalizationArgs<Real>& args) {
  const Real zero = 0;
  const auto bias = args.bias.present() ? math::view(args.bias) : math::view(&zero, {});
  const math::Axes axes = {args.first_axis, args.x.rank()};
  const auto moments = math::standardize(math::view(args.x), axes, math::view(args.scale), bias,
                                         args.epsilon, math::view(args.y));
  for (Index i = 0; i < std::ssize(moments); ++i) {
    if (args.mean.present()) args.mean[i] = moments[i].mean;
    if (args.inverse_deviation.present()) {
      args.inverse_deviation[i] = 1 / std::sqrt(moments[i].variance + args.epsilon);
    }
  }
}

}  // namespace nnconform::kernels::onnx
