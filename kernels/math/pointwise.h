#pragma once

#include <algorithm>
#include <cmath>

// The activation functions of one number that several op sets have.
namespace nnconform::kernels::math {

template <class Real>
Real logistic(Real x) {
  return 1 / (1 + std::exp(-x));
}

template <class Real>
Real hard_swish(Real x) {
  return x * std::clamp<Real>(x + 3, 0, 6) / 6;
}

template <class Real>
Real leaky_relu(Real x, Real slope) {
  return x >= 0 ? x : slope * x;
}

}  // namespace nnconform::kernels::math
