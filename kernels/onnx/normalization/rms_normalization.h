#pragma once

#include <cmath>

#include "generated/onnx/args/rms_normalization.h"
#include "kernels/math/slices.h"

namespace nnconform::kernels::onnx {

template <class Real>
void rms_normalization(const RmsNormalizationArgs<Real>& args) {
  const auto formula = [&](auto x, auto scale, auto y) {
    y = x / std::sqrt(x.square().mean() + args.epsilon) * scale;
  };
  math::for_each_slice({args.first_axis, args.x.rank()}, math::view(args.y), formula,
                       math::view(args.x), math::view(args.scale).broadcast(args.x.shape()));
}

}  // namespace nnconform::kernels::onnx
