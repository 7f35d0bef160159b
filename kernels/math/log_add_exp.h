#pragma once

#include <algorithm>
#include <cmath>

namespace nnconform::kernels::math {

// log(exp(a) + exp(b)), with no exponential that could overflow.
template <class Real>
Real log_add_exp(Real a, Real b) {
  if (a == b && std::isinf(a)) return a;
  return std::max(a, b) + std::log1p(std::exp(-std::abs(a - b)));
}

}  // namespace nnconform::kernels::math
