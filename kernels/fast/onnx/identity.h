#pragma once

#include "generated/onnx/args/identity.h"
#include "kernels/fast/movement.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const IdentityStoredArgs& args) {
  return fast::pass_on(args.input, args.output);
}

}  // namespace nnconform::kernels::onnx
