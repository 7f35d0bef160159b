#pragma once

#include "generated/onnx/args/transpose.h"
#include "kernels/fast/movement.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const TransposeStoredArgs& args) {
  return fast::permute(args.perm, args.data, args.transposed);
}

}  // namespace nnconform::kernels::onnx
