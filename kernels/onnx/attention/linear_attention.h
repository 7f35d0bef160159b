#pragma once

#include <cmath>

#include "generated/onnx/args/linear_attention.h"
#include "kernels/onnx/attention/head.h"

namespace nnconform::kernels::onnx {

// Takes token t into the state of head h.
inline void update_state(const LinearAttentionArgs& args, Index b, Index h, Index t,
                         Matrix<double>& state) {
  const auto key =
      head_of(args.key, args.kv_num_heads, b, h / (args.state_heads / args.kv_num_heads)).row(t);
  if (args.gated) {
    const auto decay = head_of(args.decay, args.state_heads, b, h).row(t);
    for (Index i = 0; i < args.width; ++i) state.row(i) *= std::exp(decay[i % decay.size()]);
  }
  Matrix<double> update = head_of(args.value, args.state_heads, b, h).row(t);
  if (args.corrected) {
    for (Index i = 0; i < args.width; ++i) update -= key[i] * state.row(i);
    update *= args.beta(b, t, h % args.beta.extent(2));
  }
  for (Index i = 0; i < args.width; ++i) state.row(i) += key[i] * update;
}

// Gives token t its output in each head that reads the state of head h.
inline void read_state(const LinearAttentionArgs& args, Index b, Index h, Index t,
                       const Matrix<double>& state) {
  const double scale =
      args.scale != 0 ? args.scale : 1 / std::sqrt(static_cast<double>(args.width));
  const Index readers = args.output_heads / args.state_heads;
  for (Index o = h * readers; o < (h + 1) * readers; ++o) {
    const auto query =
        head_of(args.query, args.q_num_heads, b, o / (args.output_heads / args.q_num_heads));
    auto output = head_of(args.output, args.output_heads, b, o);
    for (Index i = 0; i < args.width; ++i) output.row(t) += scale * query(t, i) * state.row(i);
  }
}

inline void linear_attention(const LinearAttentionArgs& args) {
  for (Index b = 0; b < args.B; ++b) {
    for (Index h = 0; h < args.state_heads; ++h) {
      Matrix<double> state = Matrix<double>::Zero(args.width, args.value_width);
      if (args.past_state.present()) state = head_of(args.past_state, args.state_heads, b, h);
      for (Index t = 0; t < args.L; ++t) {
        update_state(args, b, h, t, state);
        read_state(args, b, h, t, state);
        if (args.states.present())
          head_of(args.states, args.state_heads, b * args.L + t, h) = state;
      }
      head_of(args.present_state, args.state_heads, b, h) = state;
    }
  }
}

}  // namespace nnconform::kernels::onnx
