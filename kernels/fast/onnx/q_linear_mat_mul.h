#pragma once

#include "generated/onnx/args/q_linear_mat_mul.h"
#include "kernels/fast/matrices.h"

namespace nnconform::kernels::onnx {

inline void pack_weights(const QLinearMatMulStoredArgs& args) {
  fast::pack_code_matrix({args.b, args.b_zero_point});
}

inline bool run_fast(const QLinearMatMulStoredArgs& args) {
  const fast::Requantization scales = {args.a_scale, args.b_scale, args.y_scale, args.y_zero_point};
  return fast::multiply_code_stacks(
      {args.a_matrices, args.b_matrices},
      {{args.a, args.a_zero_point}, {args.b, args.b_zero_point}, args.y, &scales});
}

}  // namespace nnconform::kernels::onnx
