#pragma once

#include "kernels/common/pick.h"

namespace nnconform::kernels {

// Copies the input into a tensor of the same rank, starting at the index `corner`. What then lies
// outside that tensor is dropped.
template <class T>
void place_inside(Input<T> input, Output<T> output, const Extents& corner) {
  pick_along_axes(input, output, [&](Index axis, Index i) {
    const Index index = i - corner[axis];
    return index >= 0 && index < input.extent(axis) ? index : kNoSource;
  });
}

}  // namespace nnconform::kernels
