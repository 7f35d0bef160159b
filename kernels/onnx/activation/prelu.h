#pragma once

#include "generated/onnx/args/prelu.h"
#include "kernels/common/broadcast.h"
#include "kernels/math/pointwise.h"

namespace nnconform::kernels::onnx {

template <class Real>
void prelu(const PreluArgs<Real>& args) {
  for_each_pair(args.input, args.slope, args.output, math::leaky_relu<Real>);
}

}  // namespace nnconform::kernels::onnx
