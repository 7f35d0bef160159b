#pragma once

#include "generated/onnx/args/global_average_pool.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const GlobalAveragePoolArgs<Stored>& args) {
  return fast::mean_of_rows(args.cells, args.x, args.y);
}

}  // namespace nnconform::kernels::onnx
