#pragma once

#include "generated/onnx/args/sigmoid.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const SigmoidStoredArgs& args) {
  return fast::apply(fast::Function::Logistic, args.input, args.output);
}

}  // namespace nnconform::kernels::onnx
