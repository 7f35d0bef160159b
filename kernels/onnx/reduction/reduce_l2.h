#pragma once

#include <cmath>

#include "generated/onnx/args/reduce_l2.h"
#include "kernels/common/fold.h"
#include "kernels/onnx/reduction/finish.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reduce_l2(const ReduceL2Args<Real>& args) {
  fold_axes(args, Real{0}, [](Real sum, Real x) { return sum + x * x; });
  finish_reduction(args.output, [](Real sum) { return std::sqrt(sum); });
}

}  // namespace nnconform::kernels::onnx
