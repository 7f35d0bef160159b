#pragma once

#include "kernels/common/pick.h"

namespace nnconform::kernels {

// Copies the input into a tensor of the same rank, starting at the index `corner`. What then lies
// outside that tensor is dropped.
template <class T>
void place_inside(Input<T> input, Output<T> output, const Extents& corner) {
  pick_along_axes(input, output, [&](Index axis, Index i) {
    // The corner may lie so far outside that `i - corner[axis]` would overflow.
    const bool inside = i >= corner[axis] && i - input.extent(axis) < corner[axis];
    return inside ? i - corner[axis] : kNoSource;
  });
}

}  // namespace nnconform::kernels
