#pragma once

#include "generated/onnx/args/reduce_sum_square.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reduce_sum_square(const ReduceSumSquareArgs<Real>& args) {
  fold_axes(args, Real{0}, [](Real sum, Real x) { return sum + x * x; });
}

}  // namespace nnconform::kernels::onnx
