#pragma once

#include "generated/onnx/args/pow.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const PowStoredArgs& args) {
  const bool squares =
      element_count(args.b.shape) == 1 && load(args.b.operand->type, args.b.data, 0) == 2;
  return squares && fast::combine(fast::Arithmetic::Multiply, args.a, args.a, args.output);
}

}  // namespace nnconform::kernels::onnx
