#pragma once

#include <cmath>
#include <functional>

#include "generated/onnx/args/reduce_log_sum.h"
#include "kernels/common/fold.h"
#include "kernels/onnx/reduction/finish.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reduce_log_sum(const ReduceLogSumArgs<Real>& args) {
  fold_axes(args, Real{0}, std::plus());
  finish_reduction(args.output, [](Real sum) { return std::log(sum); });
}

}  // namespace nnconform::kernels::onnx
