#pragma once

#include <complex>
#include <numbers>
#include <vector>

#include "kernels/tensor.h"

namespace nnconform::kernels::math {

using Signal = std::vector<std::complex<double>>;

// The first `bins` sums of signal[n] * exp(sign * 2 pi i k n / length), with zeros after the
// signal.
inline Signal fourier(const Signal& signal, Index length, Index bins, double sign) {
  Signal spectrum(bins);
  const double step = sign * 2 * std::numbers::pi / static_cast<double>(length);
  for (Index k = 0; k < bins; ++k) {
    for (Index n = 0; n < std::min(std::ssize(signal), length); ++n) {
      spectrum[k] += signal[n] * std::polar(1.0, step * static_cast<double>(k * n % length));
    }
  }
  return spectrum;
}

}  // namespace nnconform::kernels::math
