#pragma once

#include "kernels/common/strided.h"
#include "kernels/tensor.h"

namespace nnconform::kernels {

// Sees the input as `shape`, and writes it out so that axis i of the result is its axis order[i].
template <class T>
void permute_axes(Input<T> input, Output<T> output, const Extents& shape, const Extents& order) {
  const Extents strides = row_major_strides(shape);
  Extents permuted_shape;
  Extents permuted_strides;
  for (const Index axis : order) {
    permuted_shape.push_back(shape[axis]);
    permuted_strides.push_back(strides[axis]);
  }
  Stretches walk(permuted_shape, {permuted_strides});
  copy_walked(walk, input.begin(), output.begin());
}

}  // namespace nnconform::kernels
