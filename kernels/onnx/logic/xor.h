#pragma once

#include "generated/onnx/args/xor.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

inline void xor_op(const XorArgs& args) {
  for_each_pair(args, [](int32_t a, int32_t b) { return (a != 0) != (b != 0); });
}

}  // namespace nnconform::kernels::onnx
