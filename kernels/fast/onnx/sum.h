#pragma once

#include "generated/onnx/args/sum.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const SumStoredArgs& args) {
  return args.tensors.size() == 2 &&
         fast::combine(fast::Arithmetic::Add, args.tensors[0], args.tensors[1], args.output);
}

}  // namespace nnconform::kernels::onnx
