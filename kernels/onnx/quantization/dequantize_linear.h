#pragma once

#include "generated/onnx/args/dequantize_linear.h"
#include "kernels/onnx/quantization/granularity.h"

namespace nnconform::kernels::onnx {

inline void dequantize_linear(const DequantizeLinearArgs& args) {
  const auto index_of = scale_indices(args);
  for (Index i = 0; i < args.x.size(); ++i) {
    const double zero = args.zero_point.present() ? args.zero_point[index_of(i)] : 0;
    args.y[i] = (args.x[i] - zero) * args.scale[index_of(i)];
  }
}

}  // namespace nnconform::kernels::onnx
