#pragma once

#include "generated/onnx/args/where.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void where(const WhereArgs<Real>& args) {
  const Extents& shape = args.output.shape();
  StridedWalk in_condition(shape, broadcast_strides(args.condition.shape(), shape.size()));
  for_each_pair(args,
                [&](Real a, Real b) { return args.condition[in_condition.next()] != 0 ? a : b; });
}

}  // namespace nnconform::kernels::onnx
