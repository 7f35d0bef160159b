#pragma once

#include "generated/onnx/args/erf.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const ErfStoredArgs& args) {
  return fast::apply(fast::Function::Erf, args.input, args.output);
}

}  // namespace nnconform::kernels::onnx
