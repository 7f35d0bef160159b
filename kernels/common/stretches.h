#pragma once

#include <cstdint>
#include <vector>

#include "model/shape.h"

namespace nnconform::kernels {

inline Extents row_major_strides(const Extents& shape) {
  Extents strides(shape.size(), 1);
  for (size_t axis = shape.size(); axis-- > 1;) strides[axis - 1] = strides[axis] * shape[axis];
  return strides;
}

// Strides that read a tensor as if it had the broadcast shape: 0 wherever it is repeated.
inline Extents broadcast_strides(const Extents& shape, size_t broadcast_rank) {
  Extents strides = row_major_strides(shape);
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] == 1) strides[axis] = 0;
  }
  strides.insert(strides.begin(), broadcast_rank - shape.size(), 0);
  return strides;
}

// The offsets of some elements that lie evenly apart.
struct Stretch {
  int64_t start;
  int64_t step;

  int64_t operator[](int64_t i) const { return start + i * step; }
};

// Walks a shape in row-major order under the strides of several tensors at once. It goes by the
// longest runs of indices in which each tensor's step stays the same, so the inner loop is simple.
//
//   for (Stretches walk(shape, {strides}); walk.next();) {
//     for (Index i = 0; i < walk.length(); ++i) to[walk.first() + i] = from[walk.in(0)[i]];
//   }
class Stretches {
 public:
  Stretches(const Extents& shape, const std::vector<Extents>& strides);

  // Moves to the next run. After the last it gives false, and can start again.
  bool next();

  int64_t first() const { return first_; }  // The row-major number of the run's first index.
  int64_t length() const { return length_; }
  Stretch in(size_t tensor) const { return stretches_[tensor]; }

 private:
  struct Axis {
    int64_t extent;
    Extents strides;  // By tensor.
    int64_t index = 0;
  };

  std::vector<Axis> outer_;  // The innermost comes first.
  std::vector<Stretch> stretches_;
  int64_t length_ = 1;
  int64_t first_ = -1;
  bool is_empty_;
};

}  // namespace nnconform::kernels
