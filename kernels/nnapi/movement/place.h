#pragma once

#include <numeric>

#include "kernels/common/strided.h"
#include "kernels/tensor.h"

namespace nnconform::kernels {

// Copies the input into a larger tensor of the same rank, starting at the index `corner`.
inline void place_inside(Input<double> input, Output<double> output, const Extents& corner) {
  const Extents strides = row_major_strides(output.shape());
  const Index start = std::inner_product(corner.begin(), corner.end(), strides.begin(), Index{0});
  StridedWalk walk(input.shape(), strides, start);
  for (const double value : input) output[walk.next()] = value;
}

}  // namespace nnconform::kernels
