#pragma once

#include <algorithm>
#include <vector>

#include "kernels/tensor.h"

// What Loop and Scan share.
namespace nnconform::kernels::onnx {

// What each of the body's outputs from `first` on has collected before the first round.
inline std::vector<Tensor> no_rounds(const Subgraph& body, size_t first) {
  std::vector<Tensor> collected;
  for (size_t i = first; i < body.declared_outputs.size(); ++i) {
    Extents shape = {0};
    for (const Index extent : body.declared_outputs[i].value_or(Extents{})) {
      shape.push_back(std::max<Index>(extent, 0));
    }
    collected.push_back({std::move(shape)});
  }
  return collected;
}

}  // namespace nnconform::kernels::onnx
