#pragma once

#include "kernels/tensor.h"

namespace nnconform::kernels {

template <class Args>
void packed_dot(const Args& args) {
  for (Index m = 0; m < args.M; ++m) {
    for (Index k = 0; k < args.K; ++k) args.y[m] += args.x(m, k) * (args.codes[k] - 128);
  }
}

}  // namespace nnconform::kernels
