#pragma once

#include <utility>
#include <vector>

#include "kernels/tensor.h"

namespace nnconform::kernels {

// Gives each result the value in the same position.
inline void return_values(std::vector<Tensor> values, const std::vector<RawOutput>& results) {
  for (size_t i = 0; i < results.size(); ++i) results[i].get() = std::move(values[i]);
}

}  // namespace nnconform::kernels
