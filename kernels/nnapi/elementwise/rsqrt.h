#pragma once

#include <algorithm>
#include <cmath>

#include "generated/nnapi/args/rsqrt.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

template <class Real>
void rsqrt(const RsqrtArgs<Real>& args) {
  for_each_element(args, [&](Real x) {
    // No code stands for NaN, so a negative input saturates as 0 does.
    return 1 / std::sqrt(args.quantized ? std::max<Real>(x, 0) : x);
  });
}

}  // namespace nnconform::kernels
