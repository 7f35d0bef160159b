#pragma once

#include "generated/args/probe_scaled_dot.h"

namespace nnconform::kernels {

inline void probe_scaled_dot(const ProbeScaledDotArgs& args) {
  for (Index m = 0; m < args.M; ++m) {
    for (Index k = 0; k < args.K; ++k) args.y[m] += args.x(m, k) * args.weights[k] * args.scale;
  }
}

}  // namespace nnconform::kernels
