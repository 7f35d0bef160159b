#pragma once

#include <cmath>

#include "kernels/math/slices.h"

namespace nnconform::kernels::math {

// y = exp(beta * x) / the sum of that over the axes
// Subtracting the maximum changes nothing, but keeps the exponentials finite.
template <class Real>
void softmax(const In<Real>& input, Axes axes, Real beta, const Out<Real>& output) {
  const auto formula = [&](auto x, auto y) {
    y = (beta * (x - x.maxCoeff())).unaryExpr([](Real v) { return std::exp(v); });
    y /= y.sum();
  };
  for_each_slice(axes, output, formula, input);
}

// Never the logarithm of a probability, which may have underflowed to 0. The largest exponential,
// which is 1, stays out of the sum, so that it does not swallow the others.
template <class Real>
void log_softmax(const In<Real>& input, Axes axes, Real beta, const Out<Real>& output) {
  const auto formula = [&](auto x, auto y) {
    Eigen::Index largest = 0;
    y = beta * (x - x.maxCoeff(&largest));
    Real others = 0;
    for (Index i = 0; i < y.size(); ++i) others += i == largest ? std::expm1(y[i]) : std::exp(y[i]);
    y -= std::log1p(others);
  };
  for_each_slice(axes, output, formula, input);
}

}  // namespace nnconform::kernels::math
