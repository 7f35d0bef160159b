#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "kernels/tensor.h"

namespace nnconform::kernels {

// At each index of the axes before `axis`, every tensor in turn adds one run of elements.
template <class T>
void join_along(Index axis, const std::vector<Input<T>>& tensors, Output<T> output) {
  const Index runs = element_count(std::span(output.shape()).first(axis));
  T* next = output.begin();
  for (Index run = 0; run < runs; ++run) {
    for (const Input<T>& tensor : tensors) {
      const Index length = tensor.size() / runs;
      next = std::copy_n(tensor.begin() + run * length, length, next);
    }
  }
}

}  // namespace nnconform::kernels
