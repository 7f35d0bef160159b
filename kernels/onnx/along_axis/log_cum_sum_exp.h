#pragma once

#include <cmath>

#include "generated/onnx/args/log_cum_sum_exp.h"
#include "kernels/math/log_add_exp.h"
#include "kernels/onnx/along_axis/running.h"

namespace nnconform::kernels::onnx {

template <class Real>
void log_cum_sum_exp(const LogCumSumExpArgs<Real>& args) {
  run_along_lanes(args, Real{-INFINITY}, math::log_add_exp<Real>);
}

}  // namespace nnconform::kernels::onnx
