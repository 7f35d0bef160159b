#pragma once

#include <algorithm>

#include "generated/onnx/args/non_zero.h"
#include "kernels/common/strided.h"

namespace nnconform::kernels::onnx {

template <class Real>
void non_zero(const NonZeroArgs<Real>& args) {
  args.y.resize({args.x.rank(), args.x.size() - std::ranges::count(args.x, Real{0})});
  if (args.y.size() == 0) return;
  const Extents strides = row_major_strides(args.x.shape());
  for (Index i = 0, column = 0; i < args.x.size(); ++i) {
    if (args.x[i] == 0) continue;
    for (Index axis = 0; axis < args.x.rank(); ++axis) {
      args.y(axis, column) = i / strides[axis] % args.x.extent(axis);
    }
    ++column;
  }
}

}  // namespace nnconform::kernels::onnx
