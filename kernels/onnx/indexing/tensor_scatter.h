#pragma once

#include "generated/onnx/args/tensor_scatter.h"
#include "kernels/common/strided.h"
#include "kernels/onnx/indexing/wrapped_index.h"

namespace nnconform::kernels::onnx {

template <class Real>
void tensor_scatter(const TensorScatterArgs<Real>& args) {
  args.present_cache.flat() = args.past_cache.flat();
  Extents strides = row_major_strides(args.past_cache.shape());
  const Index stride = std::exchange(strides[args.along], 0);
  StridedWalk walk(args.update.shape(), strides);
  for (const Real value : args.update) {
    const Index start = args.write_indices.present() ? args.write_indices[walk.index()[0]] : 0;
    const Index place = (start % args.capacity + walk.index()[args.along]) % args.capacity;
    args.present_cache[walk.next() + wrapped_index(place, args.capacity) * stride] = value;
  }
}

}  // namespace nnconform::kernels::onnx
