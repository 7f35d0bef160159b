#pragma once

#include <cmath>

#include "kernels/activation.h"
#include "kernels/tensor.h"

namespace nnconform::kernels {

// The recurrent operations add these to the fused activation codes.
inline constexpr Index kTanhActivation = 4;
inline constexpr Index kSigmoidActivation = 6;

inline double recurrent_activation(Index code, double value) {
  if (code == kTanhActivation) return std::tanh(value);
  if (code == kSigmoidActivation) return 1 / (1 + std::exp(-value));
  return activate(static_cast<FusedActivation>(code), value);
}

template <class Real>
Matrix<Real> activated(Index code, Matrix<Real> values) {
  for (Real& value : std::span(values.data(), values.size())) {
    value = static_cast<Real>(recurrent_activation(code, value));
  }
  return values;
}

}  // namespace nnconform::kernels
