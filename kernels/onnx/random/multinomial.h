#pragma once

#include "generated/onnx/args/multinomial.h"
#include "kernels/onnx/random/fill_at_random.h"

namespace nnconform::kernels::onnx {

inline void multinomial(const MultinomialArgs& args) {
  std::mt19937_64 engine = engine_for(args.seed);
  for (Index batch = 0; batch < args.B; ++batch) {
    const auto totals = math::running_weights(std::span(&args.logits(batch, 0), args.K));
    for (int64_t& drawn : args.output.row(batch)) drawn = math::draw_class(engine, totals);
  }
}

}  // namespace nnconform::kernels::onnx
