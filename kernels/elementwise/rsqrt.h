#pragma once

#include <algorithm>
#include <cmath>

#include "generated/args/rsqrt.h"
#include "kernels/elementwise/unary.h"

namespace nnconform::kernels {

inline void rsqrt(const RsqrtArgs& args) {
  for_each_element(args, [&](double x) {
    // No code stands for NaN, so a negative input saturates as 0 does.
    return 1 / std::sqrt(args.quantized ? std::max(x, 0.0) : x);
  });
}

}  // namespace nnconform::kernels
