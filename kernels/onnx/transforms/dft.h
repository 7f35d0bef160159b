#pragma once

#include "generated/onnx/args/dft.h"
#include "kernels/math/fourier.h"

namespace nnconform::kernels::onnx {

// The spectrum of a real signal, from its first half.
inline math::Signal mirrored_spectrum(math::Signal half, Index length) {
  half.resize(length);
  for (Index k = length / 2 + 1; k < length; ++k) half[k] = std::conj(half[length - k]);
  return half;
}

inline void dft(const DftArgs& args) {
  const Index given = args.input.extent(args.along);
  const Index inner = element_count(std::span(args.S).subspan(args.along + 1));
  const Index parts = args.output.extent(-1);
  const double scale = args.inverse != 0 ? 1 / static_cast<double>(args.length) : 1;
  for (Index line = 0; line < args.output.size() / (args.bins * parts); ++line) {
    const auto place = [&](Index i, Index count) {
      return (line / inner * count + i) * inner + line % inner;
    };
    math::Signal signal;
    for (Index n = 0; n < given; ++n) {
      const Index at = place(n, given) * args.P;
      signal.emplace_back(args.input[at], args.P == 2 ? args.input[at + 1] : 0);
    }
    if (args.to_real) signal = mirrored_spectrum(std::move(signal), args.length);
    const math::Signal result =
        math::fourier(signal, args.length, args.bins, args.inverse != 0 ? 1 : -1);
    for (Index k = 0; k < args.bins; ++k) {
      const Index at = place(k, args.bins) * parts;
      args.output[at] = scale * result[k].real();
      if (parts == 2) args.output[at + 1] = scale * result[k].imag();
    }
  }
}

}  // namespace nnconform::kernels::onnx
