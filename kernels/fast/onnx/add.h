#pragma once

#include "generated/onnx/args/add.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const AddStoredArgs& args) {
  return fast::combine(fast::Arithmetic::Add, args.a, args.b, args.output);
}

}  // namespace nnconform::kernels::onnx
