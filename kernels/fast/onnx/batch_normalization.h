#pragma once

#include <cmath>
#include <vector>

#include "generated/onnx/args/batch_normalization.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const BatchNormalizationArgs<Stored>& args) {
  if (args.training || args.x.data.empty()) return false;
  const auto values = [](const StoredInput& input) {
    return unpack(input.operand->type, input.data);
  };
  const std::vector<double> mean = values(args.mean);
  const std::vector<double> variance = values(args.variance);
  const std::vector<double> scale = values(args.scale);
  const std::vector<double> bias = values(args.bias);
  std::vector<fast::RowScaling> scalings(args.channels);
  for (Index c = 0; c < args.channels; ++c) {
    const auto factor = static_cast<float>(scale[c] / std::sqrt(variance[c] + args.epsilon));
    scalings[c] = {static_cast<float>(mean[c]), factor, static_cast<float>(bias[c])};
    // Rounding any of them further would cost more than the bound allows.
    const bool fits = scalings[c].mean == mean[c] && (std::isnormal(factor) || scale[c] == 0);
    if (!fits) return false;
  }
  return fast::scale_rows(args.count / args.x.shape[0], scalings, args.x, args.y);
}

}  // namespace nnconform::kernels::onnx
