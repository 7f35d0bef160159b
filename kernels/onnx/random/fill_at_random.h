#pragma once

#include <bit>

#include "kernels/math/random.h"

namespace nnconform::kernels::onnx {

// A seed that is left out reads as 0, so the suite's expected values are the same on every run.
inline std::mt19937_64 engine_for(double seed) {
  return std::mt19937_64(std::bit_cast<uint64_t>(seed));
}

template <class Args>
void fill_normal(const Args& args) {
  std::mt19937_64 engine = engine_for(args.seed);
  for (auto& y : args.output) y = args.mean + args.scale * math::draw_normal(engine);
}

template <class Args>
void fill_uniform(const Args& args) {
  std::mt19937_64 engine = engine_for(args.seed);
  for (auto& y : args.output) y = args.low + (args.high - args.low) * math::draw_fraction(engine);
}

}  // namespace nnconform::kernels::onnx
