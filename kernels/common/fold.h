#pragma once

#include <algorithm>

#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

// Each output begins as `start`, and takes in its inputs in row-major order.
template <class Args, class T, class Combine>
void fold_axes(const Args& args, T start, Combine combine) {
  std::fill(args.output.begin(), args.output.end(), start);
  const Extents& shape = args.input.shape();
  for (Stretches walk(shape, {broadcast_strides(args.kept_shape, shape.size())}); walk.next();) {
    const Stretch target = walk.in(0);
    for (Index i = 0; i < walk.length(); ++i) {
      auto& result = args.output[target[i]];
      result = combine(result, args.input[walk.first() + i]);
    }
  }
}

}  // namespace nnconform::kernels
