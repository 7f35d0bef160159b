#pragma once

#include "generated/onnx/args/average_pool.h"
#include "kernels/fast/channels_first.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const AveragePoolArgs<Stored>& args) {
  const auto window = fast::window_between(args, args.x.shape, args.y.shape);
  return window && fast::average_of_planes(*window, args.count_include_pad != 0, args.x, args.y);
}

}  // namespace nnconform::kernels::onnx
