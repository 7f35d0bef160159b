#pragma once

#include "generated/onnx/args/sub.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const SubStoredArgs& args) {
  return fast::combine(fast::Arithmetic::Subtract, args.a, args.b, args.output);
}

}  // namespace nnconform::kernels::onnx
