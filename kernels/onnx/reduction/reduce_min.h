#pragma once

#include <cmath>

#include "generated/onnx/args/reduce_min.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reduce_min(const ReduceMinArgs<Real>& args) {
  const Real highest =
      is_float(args.input.type()) ? INFINITY : element_of(args.input.type()).highest;
  fold_axes(args, highest, [](Real best, Real x) { return x < best || std::isnan(x) ? x : best; });
}

}  // namespace nnconform::kernels::onnx
