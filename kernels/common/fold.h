#pragma once

#include <algorithm>

#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

// Each output begins as `start`, and takes in its inputs in row-major order.
template <class Args, class T, class Combine>
void fold_axes(const Args& args, T start, Combine combine) {
  std::fill(args.output.begin(), args.output.end(), start);
  const Extents& shape = args.input.shape();
  StridedWalk target(shape, broadcast_strides(args.kept_shape, shape.size()));
  for (const auto value : args.input) {
    auto& result = args.output[target.next()];
    result = combine(result, value);
  }
}

}  // namespace nnconform::kernels
