#pragma once

#include <functional>

#include "generated/onnx/args/cum_prod.h"
#include "kernels/onnx/along_axis/running.h"

namespace nnconform::kernels::onnx {

template <class Real>
void cum_prod(const CumProdArgs<Real>& args) {
  run_along_lanes(args, Real{1}, std::multiplies(), args.exclusive != 0, args.reverse != 0);
}

}  // namespace nnconform::kernels::onnx
