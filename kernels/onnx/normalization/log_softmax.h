#pragma once

#include "generated/onnx/args/log_softmax.h"
#include "kernels/math/softmax.h"

namespace nnconform::kernels::onnx {

template <class Real>
void log_softmax(const LogSoftmaxArgs<Real>& args) {
  math::log_softmax<Real>(math::view(args.input), {args.first_axis, args.end_axis}, 1,
                          math::view(args.output));
}

}  // namespace nnconform::kernels::onnx
