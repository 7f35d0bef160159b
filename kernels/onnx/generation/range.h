#pragma once

#include <algorithm>
#include <cmath>

#include "generated/onnx/args/range.h"

namespace nnconform::kernels::onnx {

template <class Real>
void range(const RangeArgs<Real>& args) {
  const Real steps = std::ceil((args.limit[0] - args.start[0]) / args.delta[0]);
  args.output.resize({steps > 0 ? static_cast<Index>(steps) : 0});
  for (Index i = 0; i < args.output.size(); ++i) {
    args.output[i] = args.start[0] + static_cast<Real>(i) * args.delta[0];
  }
}

}  // namespace nnconform::kernels::onnx
