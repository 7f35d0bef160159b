#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

#include "kernels/tensor.h"

namespace nnconform::kernels::onnx {

template <class Real>
Real scatter_reduced(std::string_view reduction, Real old, Real update) {
  if (reduction == "none") return update;
  if (reduction == "mul") return old * update;
  if (reduction == "max") return std::isnan(update) ? update : std::max(old, update);
  if (reduction == "min") return std::isnan(update) ? update : std::min(old, update);
  return old + update;
}

// The output is the data, with each update applied to the element at its address.
template <class Args>
void scatter_into(const Args& args, const Extents& addresses, std::string_view reduction) {
  args.output.flat() = args.data.flat();
  for (Index i = 0; i < args.updates.size(); ++i) {
    auto& element = args.output[addresses[i]];
    element = scatter_reduced(reduction, element, args.updates[i]);
  }
  if (reduction != "mean") return;
  std::vector<double> counts(args.output.size(), 1);
  for (const Index address : addresses) ++counts[address];
  for (Index i = 0; i < args.output.size(); ++i) {
    const auto mean = args.output[i] / counts[i];
    args.output[i] = is_integer(args.output.type()) ? std::floor(mean) : mean;
  }
}

}  // namespace nnconform::kernels::onnx
