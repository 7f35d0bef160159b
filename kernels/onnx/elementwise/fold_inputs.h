#pragma once

#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

// output = combine(combine(tensors[0], tensors[1]), ...), element by element.
template <class Args, class Combine>
void fold_inputs(const Args& args, Combine combine) {
  const Extents& shape = args.output.shape();
  for (size_t i = 0; i < args.tensors.size(); ++i) {
    const auto& input = args.tensors[i];
    StridedWalk walk(shape, broadcast_strides(input.shape(), shape.size()));
    for (auto& result : args.output) {
      const auto x = input[walk.next()];
      result = i == 0 ? x : combine(result, x);
    }
  }
}

}  // namespace nnconform::kernels::onnx
