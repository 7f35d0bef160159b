#pragma once

#include "generated/onnx/args/max_pool.h"
#include "kernels/fast/channels_first.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const MaxPoolStoredArgs& args) {
  const auto window = fast::window_between(args, args.x.shape, args.y.shape);
  return window && args.indices.operand == nullptr &&
         fast::maximum_of_planes(*window, args.x, args.y);
}

}  // namespace nnconform::kernels::onnx
