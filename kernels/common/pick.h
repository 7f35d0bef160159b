#pragma once

#include <utility>

#include "kernels/tensor.h"

namespace nnconform::kernels {

// The source of an element that keeps the value it has.
inline constexpr Index kNoSource = -1;

// Fills the output, seen as `shape`, from an input of that rank. Along each axis, index i reads
// the input's index source(axis, i).
template <class T, class Source>
void pick_along_axes(Input<T> input, Output<T> output, const Extents& shape, Source source) {
  if (output.size() == 0) return;
  Extents offsets = {0};
  for (Index axis = 0; axis < input.rank(); ++axis) {
    Extents longer;
    longer.reserve(offsets.size() * shape[axis]);
    for (const Index offset : offsets) {
      for (Index i = 0; i < shape[axis]; ++i) {
        const Index index = offset == kNoSource ? kNoSource : source(axis, i);
        longer.push_back(index == kNoSource ? kNoSource : offset * input.extent(axis) + index);
      }
    }
    offsets = std::move(longer);
  }
  for (Index i = 0; i < output.size(); ++i) {
    if (offsets[i] != kNoSource) output[i] = input[offsets[i]];
  }
}

template <class T, class Source>
void pick_along_axes(Input<T> input, Output<T> output, Source source) {
  pick_along_axes(input, output, output.shape(), source);
}

// Lays whole copies of the input end to end along each axis.
template <class T>
void repeat_to_fill(Input<T> input, Output<T> output) {
  pick_along_axes(input, output, [&](Index axis, Index i) { return i % input.extent(axis); });
}

// The output holds `count` slices of the input along one axis, of which slice i is source(i).
template <class T, class Source>
void pick_slices(Input<T> input, Output<T> output, Index along, Index count, Source source) {
  Extents shape = input.shape();
  shape[along] = count;
  pick_along_axes(input, output, shape,
                  [&](Index axis, Index i) -> Index { return axis == along ? source(i) : i; });
}

}  // namespace nnconform::kernels
