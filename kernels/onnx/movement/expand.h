#pragma once

#include "generated/onnx/args/expand.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void expand(const ExpandArgs<Real>& args) {
  const Extents& extents = args.output.shape();
  StridedWalk walk(extents, broadcast_strides(args.input.shape(), extents.size()));
  for (Real& value : args.output) value = args.input[walk.next()];
}

}  // namespace nnconform::kernels::onnx
