#pragma once

#include <cmath>

#include "generated/onnx/args/reduce_l1.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reduce_l1(const ReduceL1Args<Real>& args) {
  fold_axes(args, Real{0}, [](Real sum, Real x) { return sum + std::abs(x); });
}

}  // namespace nnconform::kernels::onnx
