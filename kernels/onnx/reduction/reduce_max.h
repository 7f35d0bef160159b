#pragma once

#include <cmath>

#include "generated/onnx/args/reduce_max.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reduce_max(const ReduceMaxArgs<Real>& args) {
  const Real lowest =
      is_float(args.input.type()) ? -INFINITY : element_of(args.input.type()).lowest;
  fold_axes(args, lowest, [](Real best, Real x) { return x > best || std::isnan(x) ? x : best; });
}

}  // namespace nnconform::kernels::onnx
