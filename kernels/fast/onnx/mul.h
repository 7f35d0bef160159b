#pragma once

#include "generated/onnx/args/mul.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const MulStoredArgs& args) {
  return fast::combine(fast::Arithmetic::Multiply, args.a, args.b, args.output);
}

}  // namespace nnconform::kernels::onnx
