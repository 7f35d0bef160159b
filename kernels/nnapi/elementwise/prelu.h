#pragma once

#include "generated/nnapi/args/prelu.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void prelu(const PreluArgs& args) {
  for_each_pair(args.input, args.alpha, args.output,
                [](double x, double alpha) { return x >= 0 ? x : alpha * x; });
}

}  // namespace nnconform::kernels
