#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <span>
#include <vector>

// C++ fixes the output of std::mt19937_64, but not that of its distributions.
namespace nnconform::kernels::math {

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

// The number of classes if none has any weight.
inline int64_t draw_class(std::mt19937_64& engine, const std::vector<double>& running_totals) {
  const double target = draw_fraction(engine) * running_totals.back();
  return std::ranges::upper_bound(running_totals, target) - running_totals.begin();
}

// With mean 0 and deviation 1, by the method of Box and Muller.
inline double draw_normal(std::mt19937_64& engine) {
  const double radius = std::sqrt(-2 * std::log(1 - draw_fraction(engine)));
  return radius * std::cos(2 * std::numbers::pi * draw_fraction(engine));
}

}  // namespace nnconform::kernels::math
