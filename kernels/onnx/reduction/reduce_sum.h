#pragma once

#include <functional>

#include "generated/onnx/args/reduce_sum.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reduce_sum(const ReduceSumArgs<Real>& args) {
  fold_axes(args, Real{0}, std::plus());
}

}  // namespace nnconform::kernels::onnx
