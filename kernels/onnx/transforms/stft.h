#pragma once

#include "generated/onnx/args/stft.h"
#include "kernels/math/fourier.h"

namespace nnconform::kernels::onnx {

inline void stft(const StftArgs& args) {
  for (Index batch = 0; batch < args.N; ++batch) {
    for (Index frame = 0; frame < args.frames; ++frame) {
      math::Signal part;
      for (Index n = 0; n < args.length; ++n) {
        const Index at = (batch * args.L + frame * args.step + n) * args.parts;
        const std::complex value(args.samples[at], args.parts == 2 ? args.samples[at + 1] : 0);
        part.push_back(value * (args.weights.present() ? args.weights[n] : 1));
      }
      const math::Signal spectrum = math::fourier(part, args.length, args.bins, -1);
      for (Index k = 0; k < args.bins; ++k) {
        args.output(batch, frame, k, 0) = spectrum[k].real();
        args.output(batch, frame, k, 1) = spectrum[k].imag();
      }
    }
  }
}

}  // namespace nnconform::kernels::onnx
