#pragma once

#include <cmath>
#include <functional>

#include "generated/onnx/args/reduce_log_sum_exp.h"
#include "kernels/common/fold.h"
#include "kernels/math/log_add_exp.h"
#include "kernels/onnx/reduction/finish.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reduce_log_sum_exp(const ReduceLogSumExpArgs<Real>& args) {
  fold_axes(args, Real{-INFINITY}, math::log_add_exp<Real>);
  finish_reduction(args.output, std::identity());
}

}  // namespace nnconform::kernels::onnx
