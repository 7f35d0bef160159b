#pragma once

#include "generated/nnapi/args/prelu.h"
#include "kernels/common/broadcast.h"
#include "kernels/math/pointwise.h"

namespace nnconform::kernels {

inline void prelu(const PreluArgs& args) {
  for_each_pair(args.input, args.alpha, args.output, math::leaky_relu<double>);
}

}  // namespace nnconform::kernels
