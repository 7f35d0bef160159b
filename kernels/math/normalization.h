#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "kernels/math/slices.h"

namespace nnconform::kernels::math {

template <class Real>
struct Moments {
  Real mean;
  Real variance;
};

// Instance and layer normalization: the mean and the variance are taken over the axes.
// The scale and the bias are broadcast to the input's shape. Gives the moments of each slice.
template <class Real>
std::vector<Moments<Real>> standardize(const In<Real>& input, Axes axes, const In<Real>& scale,
                                       const In<Real>& bias, Real epsilon,
                                       const Out<Real>& output) {
  std::vector<Moments<Real>> moments;
  const auto formula = [&](auto x, auto gamma, auto beta, auto y) {
    const Real mean = x.mean();
    y = x - mean;
    const Real variance = y.square().mean();
    moments.push_back({mean, variance});
    y = gamma * y / std::sqrt(variance + epsilon) + beta;
  };
  for_each_slice(axes, output, formula, input, scale.broadcast(input.shape),
                 bias.broadcast(input.shape));
  return moments;
}

// Divides each slice by norm_of(slice). A slice of zeros stays zero.
template <class Real, class Norm>
void normalize(const In<Real>& input, Axes axes, Norm norm_of, const Out<Real>& output) {
  const auto formula = [&](auto x, auto y) {
    const Real norm = norm_of(x);
    y.setZero();
    if (norm != 0) y = x / norm;
  };
  for_each_slice(axes, output, formula, input);
}

template <class Real>
void l1_normalize(const In<Real>& input, Axes axes, const Out<Real>& output) {
  normalize(
      input, axes, [](auto x) { return x.abs().sum(); }, output);
}

template <class Real>
void l2_normalize(const In<Real>& input, Axes axes, const Out<Real>& output) {
  normalize(
      input, axes, [](auto x) { return std::sqrt(x.square().sum()); }, output);
}

template <class Real>
struct LocalResponse {
  Index before;  // How many neighbours on each side are in an element's window.
  Index after;
  Real bias;
  Real alpha;
  Real beta;
};

// y = x / (bias + alpha * the sum of the squares in its window) ^ beta
// The window is cut at the ends of the axis.
template <class Real>
void normalize_local_response(const In<Real>& input, Index axis,
                              const LocalResponse<Real>& response, const Out<Real>& output) {
  const auto formula = [&](auto x, auto y) {
    for (Index i = 0; i < x.size(); ++i) {
      const Index first = std::max<Index>(i - response.before, 0);
      const Index end = std::min<Index>(i + response.after + 1, x.size());
      const Real squares = x.segment(first, end - first).square().sum();
      y[i] = x[i] * std::pow(response.bias + response.alpha * squares, -response.beta);
    }
  };
  for_each_slice(Axes::one(axis), output, formula, input);
}

}  // namespace nnconform::kernels::math
