#pragma once

#include "generated/onnx/args/group_normalization.h"
#include "kernels/math/normalization.h"

namespace nnconform::kernels::onnx {

template <class Real>
void group_normalization(const GroupNormalizationArgs<Real>& args) {
  const Extents shape = {args.N, args.num_groups, args.C / args.num_groups, element_count(args.S)};
  const Extents factors = {args.num_groups, args.factors / args.num_groups, 1};
  math::standardize(math::view(args.x.begin(), shape), {2, 4},
                    math::view(args.scale.begin(), factors), math::view(args.bias.begin(), factors),
                    args.epsilon, math::view(args.y.begin(), shape));
}

}  // namespace nnconform::kernels::onnx
