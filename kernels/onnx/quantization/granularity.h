#pragma once

#include "kernels/common/strided.h"
#include "kernels/tensor.h"

namespace nnconform::kernels::onnx {

// Which scale and zero point an element of `x` has, for a spec that uses `onnx_granularity`.
template <class Args>
auto scale_indices(const Args& args) {
  const Index stride = args.whole ? 1 : row_major_strides(args.x.shape())[args.along];
  return [&args, stride](Index element) -> Index {
    if (args.whole) return 0;
    const Index extent = args.x.extent(args.along);
    const Index index = element / stride % extent;
    if (args.block_size == 0) return index;
    const Index outer = element / stride / extent;
    return (outer * args.blocks[args.along] + index / args.block_size) * stride + element % stride;
  };
}

}  // namespace nnconform::kernels::onnx
