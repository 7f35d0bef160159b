#pragma once

#include "generated/onnx/args/or.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

inline void or_op(const OrArgs& args) {
  for_each_pair(args, [](int32_t a, int32_t b) { return a != 0 || b != 0; });
}

}  // namespace nnconform::kernels::onnx
