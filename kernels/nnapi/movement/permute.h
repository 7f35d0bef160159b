#pragma once

#include <utility>

#include "kernels/common/strided.h"
#include "kernels/tensor.h"

namespace nnconform::kernels {

// Sees the input as `shape`, and writes it out so that axis i of the result is its axis order[i].
inline void permute_axes(Input<double> input, Output<double> output, const Extents& shape,
                         const Extents& order) {
  const Extents strides = row_major_strides(shape);
  Extents permuted_shape;
  Extents permuted_strides;
  for (const Index axis : order) {
    permuted_shape.push_back(shape[axis]);
    permuted_strides.push_back(strides[axis]);
  }
  StridedWalk walk(std::move(permuted_shape), std::move(permuted_strides));
  for (double& value : output) value = input[walk.next()];
}

}  // namespace nnconform::kernels
