#pragma once

#include "generated/nnapi/args/average_pool_2d.h"
#include "kernels/fast/kernels.h"

namespace nnconform::kernels {

inline bool run_fast(const AveragePool2dArgs<Stored>& args) {
  return fast::average(fast::pool_window(args), args.input, args.output);
}

}  // namespace nnconform::kernels
