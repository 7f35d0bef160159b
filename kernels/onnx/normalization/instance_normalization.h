#pragma once

#include "generated/onnx/args/instance_normalization.h"
#include "kernels/math/normalization.h"

namespace nnconform::kernels::onnx {

template <class Real>
void instance_normalization(const InstanceNormalizationArgs<Real>& args) {
  const Extents shape = {args.N, args.C, args.count};
  math::standardize(math::view(args.x.begin(), shape), math::Axes::one(2),
                    math::view(args.scale.begin(), {args.C, 1}),
                    math::view(args.bias.begin(), {args.C, 1}), args.epsilon,
                    math::view(args.y.begin(), shape));
}

}  // namespace nnconform::kernels::onnx
