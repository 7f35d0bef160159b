#pragma once

#include <cmath>

#include "generated/args/example_attention.h"

namespace nnconform::kernels {

// The softmax of one query's scores. Subtracting the maximum keeps the exponentials finite.
inline Row<double> attention_weights(const ExampleAttentionArgs& args, Index batch, Index head,
                                     Index position) {
  const auto attends = [&](Index key) {
    const auto& mask = args.mask;
    return !mask.present() ||
           mask(batch % mask.extent(0), head % mask.extent(1), position, key) != 0;
  };
  const auto query = args.query.row(batch, head, position);
  Row<double> scores(args.S);
  for (Index key = 0; key < args.S; ++key) {
    const double dot = (query * args.key.row(batch, head / args.group_size, key)).sum();
    scores[key] = attends(key) ? args.scale * dot : -HUGE_VAL;
  }
  const Row<double> weights =
      (scores - scores.maxCoeff()).unaryExpr([](double x) { return std::exp(x); });
  return weights / weights.sum();
}

inline void example_attention(const ExampleAttentionArgs& args) {
  for (Index batch = 0; batch < args.B; ++batch) {
    for (Index head = 0; head < args.H; ++head) {
      for (Index position = 0; position < args.L; ++position) {
        const Row<double> weights = attention_weights(args, batch, head, position);
        for (Index key = 0; key < args.S; ++key) {
          args.output.row(batch, head, position) +=
              weights[key] * args.value.row(batch, head / args.group_size, key);
        }
      }
    }
  }
}

}  // namespace nnconform::kernels
