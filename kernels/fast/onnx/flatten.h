#pragma once

#include "generated/onnx/args/flatten.h"
#include "kernels/fast/movement.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const FlattenStoredArgs& args) {
  return fast::pass_on(args.input, args.output);
}

}  // namespace nnconform::kernels::onnx
