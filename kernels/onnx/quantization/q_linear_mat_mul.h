#pragma once

#include <vector>

#include "generated/onnx/args/q_linear_mat_mul.h"
#include "kernels/onnx/quantization/centred_product.h"
#include "kernels/onnx/quantization/requantize.h"

namespace nnconform::kernels::onnx {

inline void q_linear_mat_mul(const QLinearMatMulArgs& args) {
  const std::vector<double> sums = centred_product(args);
  StridedWalk row = walk_along(args.a_scale, 1, args.y_matrices);
  StridedWalk column = walk_along(args.b_scale, 0, args.y_matrices);
  for (Index i = 0; i < args.y.size(); ++i) {
    args.y[i] = requantized(args, sums[i] * args.a_scale[row.next()] * args.b_scale[column.next()]);
  }
}

}  // namespace nnconform::kernels::onnx
