#pragma once

#include "generated/onnx/args/div.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const DivStoredArgs& args) {
  return fast::combine(fast::Arithmetic::Divide, args.a, args.b, args.output);
}

}  // namespace nnconform::kernels::onnx
