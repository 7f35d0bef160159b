#pragma once

#include "generated/nnapi/args/max_pool_2d.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

inline bool run_fast(const MaxPool2dArgs<Stored>& args) {
  return fast::maximum(fast::pool_window(args), args.input, args.output);
}

}  // namespace nnconform::kernels
