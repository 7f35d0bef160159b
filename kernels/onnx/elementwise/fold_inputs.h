#pragma once

#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

// output = combine(combine(tensors[0], tensors[1]), ...), element by element.
template <class Args, class Combine>
void fold_inputs(const Args& args, Combine combine) {
  const Extents& shape = args.output.shape();
  for (size_t i = 0; i < args.tensors.size(); ++i) {
    const auto& input = args.tensors[i];
    for (Stretches walk(shape, {broadcast_strides(input.shape(), shape.size())}); walk.next();) {
      const Stretch source = walk.in(0);
      for (Index j = 0; j < walk.length(); ++j) {
        auto& result = args.output[walk.first() + j];
        result = i == 0 ? input[source[j]] : combine(result, input[source[j]]);
      }
    }
  }
}

}  // namespace nnconform::kernels::onnx
