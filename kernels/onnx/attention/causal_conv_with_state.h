#pragma once

#include <cmath>

#include "generated/onnx/args/causal_conv_with_state.h"

namespace nnconform::kernels::onnx {

// Sample t of the past state followed by the input.
template <class Real>
Real causal_sample(const CausalConvWithStateArgs<Real>& args, Index b, Index c, Index t) {
  if (t >= args.history) return args.input(b, c, t - args.history);
  return args.past_state.present() ? args.past_state(b, c, t) : 0;
}

template <class Real>
void causal_conv_with_state(const CausalConvWithStateArgs<Real>& args) {
  for (Index b = 0; b < args.B; ++b) {
    for (Index c = 0; c < args.C; ++c) {
      for (Index t = 0; t < args.L; ++t) {
        Real z = args.bias.present() ? args.bias[c] : 0;
        for (Index k = 0; k < args.K; ++k) {
          z += args.weight(c, 0, k) * causal_sample(args, b, c, t + k * args.dilation);
        }
        args.output(b, c, t) = args.activation == "none" ? z : z / (1 + std::exp(-z));
      }
      for (Index t = 0; t < args.history; ++t) {
        args.present_state(b, c, t) = causal_sample(args, b, c, args.L + t);
      }
    }
  }
}

}  // namespace nnconform::kernels::onnx
