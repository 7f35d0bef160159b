#pragma once

#include "generated/onnx/args/gemm.h"
#include "kernels/fast/matrices.h"

namespace nnconform::kernels::onnx {

inline void pack_weights(const GemmArgs<Stored>& args) {
  fast::pack_factor({args.b, args.transB == 0});
}

inline bool run_fast(const GemmArgs<Stored>& args) {
  const fast::Factor a = {args.a, args.transA != 0 && args.a.shape.size() > 1};
  return fast::multiply_and_add(a, {args.b, args.transB == 0}, args.alpha, args.c, args.beta,
                                args.y);
}

}  // namespace nnconform::kernels::onnx
