#pragma once

#include "generated/onnx/args/squeeze.h"
#include "kernels/fast/movement.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const SqueezeStoredArgs& args) {
  return fast::pass_on(args.data, args.squeezed);
}

}  // namespace nnconform::kernels::onnx
