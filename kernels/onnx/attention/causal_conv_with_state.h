#pragma once

#include <cmath>

#include "generated/onnx/args/causal_conv_with_state.h"

namespace nnconform::kernels::onnx {

template <class Real>
void causal_conv_with_state(const CausalConvWithStateArgs<Real>& args) {
  for (Index b = 0; b < args.B; ++b) {
    for (Index c = 0; c < args.C; ++c) {
      const auto sample = [&](Index t) -> Real {
        if (t >= args.history) return args.input(b, c, t - args.history);
        return args.past_state.present() ? args.past_state(b, c, t) : 0;
      };
      for (Index t = 0; t < args.L; ++t) {
        Real z = args.bias.present() ? args.bias[c] : 0;
        for (Index k = 0; k < args.K; ++k)
          z += args.weight(c, 0, k) * sample(t + k * args.dilation);
        args.output(b, c, t) = args.activation == "none" ? z : z / (1 + std::exp(-z));
      }
      for (Index t = 0; t < args.history; ++t) args.present_state(b, c, t) = sample(args.L + t);
    }
  }
}

}  // namespace nnconform::kernels::onnx
