#pragma once

#include "generated/onnx/args/softmax.h"
#include "kernels/math/softmax.h"

namespace nnconform::kernels::onnx {

template <class Real>
void softmax(const SoftmaxArgs<Real>& args) {
  math::softmax<Real>(math::view(args.input), {args.first_axis, args.end_axis}, 1,
                      math::view(args.output));
}

}  // namespace nnconform::kernels::onnx
