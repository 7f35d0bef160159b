#pragma once

#include <random>
#include <span>

#include "generated/nnapi/args/random_multinomial.h"
#include "kernels/math/random.h"

namespace nnconform::kernels {

inline std::mt19937_64 seeded_engine(uint32_t first, uint32_t second) {
  if (first == 0 && second == 0) return std::mt19937_64(std::random_device()());
  return std::mt19937_64(uint64_t{first} << 32U | second);
}

inline void random_multinomial(const RandomMultinomialArgs& args) {
  std::mt19937_64 engine = seeded_engine(args.seeds[0], args.seeds[1]);
  for (Index batch = 0; batch < args.B; ++batch) {
    const auto totals = math::running_weights(std::span(&args.logits(batch, 0), args.K));
    for (int32_t& drawn : args.output.row(batch)) {
      drawn = static_cast<int32_t>(math::draw_class(engine, totals));
    }
  }
}

}  // namespace nnconform::kernels
