#pragma once

#include <vector>

#include "kernels/math/view.h"

namespace nnconform::kernels::onnx {

// The shape of a scale or a zero point, such that a vector runs along the axis that has `later`
// axes after it.
inline Extents shape_along(Extents shape, Index later) {
  if (shape.size() == 1) shape.resize(1 + later, 1);
  return shape;
}

// Walks a scale or a zero point in step with the elements of a tensor of this shape.
template <class T>
StridedWalk walk_along(const Input<T>& values, Index later, const Extents& shape) {
  return math::view(values.begin(), shape_along(values.shape(), later)).repeated(shape).walk();
}

// The codes less their zero points. A double holds these, and their sums of products, exactly.
template <class T>
std::vector<double> centred_codes(const Input<T>& codes, const Extents& shape,
                                  const Input<T>& zero_point, Index later) {
  std::vector<double> values(codes.begin(), codes.end());
  if (!zero_point.present()) return values;
  StridedWalk zeros = walk_along(zero_point, later, shape);
  for (double& value : values) value -= zero_point[zeros.next()];
  return values;
}

// What is beyond 32 bits wraps around.
inline void store_sums(const std::vector<double>& sums, const Output<int32_t>& y) {
  for (Index i = 0; i < y.size(); ++i) y[i] = static_cast<int32_t>(static_cast<int64_t>(sums[i]));
}

}  // namespace nnconform::kernels::onnx
