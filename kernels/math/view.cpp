#include "kernels/math/view.h"

namespace nnconform::kernels::math {

Layout Layout::only(Index first, Index end) const {
  return {{shape.begin() + first, shape.begin() + end},
          {strides.begin() + first, strides.begin() + end}};
}

Layout Layout::without(Index first, Index end) const {
  Layout rest = *this;
  rest.shape.erase(rest.shape.begin() + first, rest.shape.begin() + end);
  rest.strides.erase(rest.strides.begin() + first, rest.strides.begin() + end);
  return rest;
}

Layout Layout::reordered(const Extents& order) const {
  Layout result = *this;
  for (Index axis = 0; axis < rank(); ++axis) {
    result.shape[axis] = shape[order[axis]];
    result.strides[axis] = strides[order[axis]];
  }
  return result;
}

Layout Layout::with_axis_moved(Index from, Index to) const {
  Layout result = without(from, from + 1);
  result.shape.insert(result.shape.begin() + to, shape[from]);
  result.strides.insert(result.strides.begin() + to, strides[from]);
  return result;
}

Layout Layout::repeated(const Extents& wanted) const {
  Layout result = {wanted, Extents(wanted.size())};
  const Index missing = result.rank() - rank();
  for (Index axis = 0; axis < rank(); ++axis) {
    if (shape[axis] != 1) result.strides[missing + axis] = strides[axis];
  }
  return result;
}

}  // namespace nnconform::kernels::math
