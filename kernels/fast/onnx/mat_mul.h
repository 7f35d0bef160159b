#pragma once

#include "generated/onnx/args/mat_mul.h"
#include "kernels/fast/matrices.h"

namespace nnconform::kernels::onnx {

inline void pack_weights(const MatMulArgs<Stored>& args) { fast::pack_factor({args.b, true}); }

inline bool run_fast(const MatMulArgs<Stored>& args) {
  return fast::multiply_stacks({args.left, args.right}, args.a, args.b, args.y);
}

}  // namespace nnconform::kernels::onnx
