#pragma once

#include <vector>

#include "generated/onnx/args/q_linear_conv.h"
#include "kernels/onnx/quantization/centred_conv.h"
#include "kernels/onnx/quantization/requantize.h"

namespace nnconform::kernels::onnx {

inline void q_linear_conv(const QLinearConvArgs& args) {
  const std::vector<double> sums = centred_conv(args);
  const Index pixels = element_count(args.steps);
  for (Index i = 0; i < args.y.size(); ++i) {
    const Index m = i / pixels % args.M;
    const double sum = sums[i] + (args.bias.present() ? args.bias[m] : 0);
    const double scale = args.x_scale[0] * args.w_scale[m % args.w_scale.size()];
    args.y[i] = static_cast<int32_t>(requantized(args, sum * scale));
  }
}

}  // namespace nnconform::kernels::onnx
