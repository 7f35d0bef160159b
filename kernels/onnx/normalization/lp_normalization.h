#pragma once

#include "generated/onnx/args/lp_normalization.h"
#include "kernels/math/normalization.h"

namespace nnconform::kernels::onnx {

template <class Real>
void lp_normalization(const LpNormalizationArgs<Real>& args) {
  const auto normalize = args.p == 1 ? math::l1_normalize<Real> : math::l2_normalize<Real>;
  normalize(math::view(args.input), math::Axes::one(args.along), math::view(args.output));
}

}  // namespace nnconform::kernels::onnx
