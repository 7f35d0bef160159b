#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "kernels/tensor.h"

namespace nnconform::kernels {

// At each index of the axes before `axis`, every tensor in turn adds one run of elements.
inline void join_along(Index axis, const std::vector<Input<double>>& tensors,
                       Output<double> output) {
  const Index runs = element_count(std::span(output.shape()).first(axis));
  double* next = output.begin();
  for (Index run = 0; run < runs; ++run) {
    for (const Input<double>& tensor : tensors) {
      const Index length = tensor.size() / runs;
      next = std::copy_n(tensor.begin() + run * length, length, next);
    }
  }
}

}  // namespace nnconform::kernels
