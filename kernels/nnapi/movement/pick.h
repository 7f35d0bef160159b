#pragma once

#include <algorithm>
#include <utility>

#include "kernels/tensor.h"

namespace nnconform::kernels {

// Fills the output, seen as `shape`, from an input of that rank. Along each axis, index i reads
// the input's index source(axis, i).
template <class Source>
void pick_along_axes(Input<double> input, Output<double> output, const Extents& shape,
                     Source source) {
  Extents offsets = {0};
  for (Index axis = 0; axis < input.rank(); ++axis) {
    Extents longer;
    longer.reserve(offsets.size() * shape[axis]);
    for (const Index offset : offsets) {
      for (Index i = 0; i < shape[axis]; ++i) {
        longer.push_back(offset * input.extent(axis) + source(axis, i));
      }
    }
    offsets = std::move(longer);
  }
  std::transform(offsets.begin(), offsets.end(), output.begin(),
                 [&](Index offset) { return input[offset]; });
}

template <class Source>
void pick_along_axes(Input<double> input, Output<double> output, Source source) {
  pick_along_axes(input, output, output.shape(), source);
}

}  // namespace nnconform::kernels
