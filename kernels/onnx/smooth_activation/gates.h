#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string_view>

#include "kernels/math/pointwise.h"

// The functions that two ops of this family share, in forms that do not cancel or overflow.
namespace nnconform::kernels::onnx {

inline double gelu_of(double x, std::string_view approximate) {
  if (approximate == "none") return x * std::erfc(-x / std::numbers::sqrt2) / 2;
  // (1 + tanh(t)) / 2 is the logistic function of 2 t.
  return x * math::logistic(2 * std::sqrt(2 / std::numbers::pi) * (x + 0.044715 * x * x * x));
}

inline double swish_of(double x, double alpha) { return x * math::logistic(alpha * x); }

inline double softplus_of(double x) {
  return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x)));
}

}  // namespace nnconform::kernels::onnx
