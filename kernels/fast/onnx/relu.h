#pragma once

#include "generated/onnx/args/relu.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const ReluStoredArgs& args) {
  return fast::apply(fast::Function::Relu, args.input, args.output);
}

}  // namespace nnconform::kernels::onnx
