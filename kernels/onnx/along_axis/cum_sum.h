#pragma once

#include <functional>

#include "generated/onnx/args/cum_sum.h"
#include "kernels/onnx/along_axis/running.h"

namespace nnconform::kernels::onnx {

template <class Real>
void cum_sum(const CumSumArgs<Real>& args) {
  run_along_lanes(args, Real{0}, std::plus(), args.exclusive != 0, args.reverse != 0);
}

}  // namespace nnconform::kernels::onnx
