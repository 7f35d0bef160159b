#pragma once

#include "generated/onnx/args/unsqueeze.h"
#include "kernels/fast/movement.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const UnsqueezeStoredArgs& args) {
  return fast::pass_on(args.data, args.expanded);
}

}  // namespace nnconform::kernels::onnx
