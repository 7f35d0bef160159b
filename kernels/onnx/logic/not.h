#pragma once

#include "generated/onnx/args/not.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void not_op(const NotArgs& args) {
  for_each_element(args, [](int32_t x) { return x == 0; });
}

}  // namespace nnconform::kernels::onnx
