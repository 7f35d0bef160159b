#pragma once

#include "generated/onnx/args/concat.h"
#include "kernels/fast/movement.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const ConcatStoredArgs& args) {
  return fast::join(args.along, args.tensors, args.joined);
}

}  // namespace nnconform::kernels::onnx
