#pragma once

#include <algorithm>
#include <utility>

#include "kernels/common/stretches.h"
#include "kernels/tensor.h"

namespace nnconform::kernels {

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

// Copies what a walk of one tensor reads to adjacent places.
template <class T>
void copy_walked(Stretches& walk, const T* from, T* to) {
  while (walk.next()) {
    const Stretch source = walk.in(0);
    if (source.step == 1) {
      to = std::copy_n(from + source.start, walk.length(), to);
    } else {
      for (Index i = 0; i < walk.length(); ++i) *to++ = from[source[i]];
    }
  }
}

}  // namespace nnconform::kernels
