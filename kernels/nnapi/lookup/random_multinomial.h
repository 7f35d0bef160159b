#pragma once

#include <algorithm>
#include <cmath>
#include <random>
#include <span>
#include <vector>

#include "generated/nnapi/args/random_multinomial.h"

namespace nnconform::kernels {

// The standard fixes this engine's output, unlike that of its distributions.
inline std::mt19937_64 seeded_engine(uint32_t first, uint32_t second) {
  if (first == 0 && second == 0) return std::mt19937_64(std::random_device()());
  return std::mt19937_64(uint64_t{first} << 32U | second);
}

// In [0, 1), from as many bits as a double holds.
inline double draw_fraction(std::mt19937_64& engine) {
  return std::ldexp(static_cast<double>(engine() >> 11U), -53);
}

// The running totals of exp(logit), up to a factor. A logit that is not finite adds nothing.
inline std::vector<double> running_weights(std::span<const double> logits) {
  double largest = -HUGE_VAL;
  for (const double logit : logits) {
    if (std::isfinite(logit)) largest = std::max(largest, logit);
  }
  std::vector<double> totals;
  totals.reserve(logits.size());
  double total = 0;
  for (const double logit : logits) {
    if (std::isfinite(logit)) total += std::exp(logit - largest);
    totals.push_back(total);
  }
  return totals;
}

inline void random_multinomial(const RandomMultinomialArgs& args) {
  std::mt19937_64 engine = seeded_engine(args.seeds[0], args.seeds[1]);
  for (Index batch = 0; batch < args.B; ++batch) {
    const auto totals = running_weights(std::span(&args.logits(batch, 0), args.K));
    for (int32_t& drawn : args.output.row(batch)) {
      const double target = draw_fraction(engine) * totals.back();
      drawn = static_cast<int32_t>(std::ranges::upper_bound(totals, target) - totals.begin());
    }
  }
}

}  // namespace nnconform::kernels
