#pragma once

#include <utility>

#include "kernels/tensor.h"

namespace nnconform::kernels {

inline Extents row_major_strides(const Extents& shape) {
  Extents strides(shape.size(), 1);
  for (size_t axis = shape.size(); axis-- > 1;) strides[axis - 1] = strides[axis] * shape[axis];
  return strides;
}

// Visits the indices of a shape in row-major order, and gives each one's offset under other
// strides. Broadcasts, slices and transposes are all such walks.
class StridedWalk {
 public:
  StridedWalk(Extents shape, Extents strides, Index start = 0)
      : shape_(std::move(shape)),
        strides_(std::move(strides)),
        index_(shape_.size()),
        offset_(start) {}

  // The index whose offset comes next.
  const Extents& index() const { return index_; }

  Index next() {
    const Index current = offset_;
    for (size_t axis = shape_.size(); axis-- > 0;) {
      if (++index_[axis] < shape_[axis]) {
        offset_ += strides_[axis];
        break;
      }
      offset_ -= strides_[axis] * (shape_[axis] - 1);
      index_[axis] = 0;
    }
    return current;
  }

 private:
  Extents shape_;
  Extents strides_;
  Extents index_;
  Index offset_;
};

}  // namespace nnconform::kernels
