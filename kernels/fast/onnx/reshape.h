#pragma once

#include "generated/onnx/args/reshape.h"
#include "kernels/fast/movement.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const ReshapeStoredArgs& args) {
  return fast::pass_on(args.data, args.reshaped);
}

}  // namespace nnconform::kernels::onnx
