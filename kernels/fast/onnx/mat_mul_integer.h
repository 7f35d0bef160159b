#pragma once

#include "generated/onnx/args/mat_mul_integer.h"
#include "kernels/fast/matrices.h"

namespace nnconform::kernels::onnx {

inline void pack_weights(const MatMulIntegerStoredArgs& args) {
  fast::pack_code_matrix({args.b, args.b_zero_point});
}

inline bool run_fast(const MatMulIntegerStoredArgs& args) {
  return fast::multiply_code_stacks(
      {args.a_matrices, args.b_matrices},
      {{args.a, args.a_zero_point}, {args.b, args.b_zero_point}, args.y});
}

}  // namespace nnconform::kernels::onnx
