#pragma once

#include "generated/onnx/args/rotary_embedding.h"
#include "kernels/onnx/attention/head.h"

namespace nnconform::kernels::onnx {

inline void rotary_embedding(const RotaryEmbeddingArgs& args) {
  args.y.flat() = args.x.flat();
  for (Index b = 0; b < args.batch; ++b) {
    for (Index h = 0; h < args.heads; ++h) {
      const auto x = head_of(args.x, args.heads, b, h);
      auto y = head_of(args.y, args.heads, b, h);
      for (Index t = 0; t < args.length; ++t) {
        const Index token = b % args.tokens[0] * args.tokens[1] + t % args.tokens[1];
        const Index row = args.position_ids.present() ? args.position_ids[token] : token;
        for (Index pair = 0; pair < args.pairs; ++pair) {
          const double cos = args.cos_cache[row * args.pairs + pair];
          const double sin = args.sin_cache[row * args.pairs + pair];
          const Index first = args.interleaved != 0 ? 2 * pair : pair;
          const Index second = first + (args.interleaved != 0 ? 1 : args.pairs);
          y(t, first) = cos * x(t, first) - sin * x(t, second);
          y(t, second) = sin * x(t, first) + cos * x(t, second);
        }
      }
    }
  }
}

}  // namespace nnconform::kernels::onnx
