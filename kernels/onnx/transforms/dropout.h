#pragma once

#include "generated/onnx/args/dropout.h"

namespace nnconform::kernels::onnx {

inline void dropout(const DropoutArgs& args) {
  args.output.flat() = args.data.flat();
  args.mask.flat() = 1;
}

}  // namespace nnconform::kernels::onnx
