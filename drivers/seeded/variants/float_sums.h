#pragma once

#include <span>

#include "drivers/seeded/variants/sums.h"

namespace nnconform::variants {

double to_single(double value);
double to_half(double value);
// Rounds to float32, then takes a denormal to zero.
double to_flushed_single(double value);

// A way to add products up. Those that take a rounding apply it to each product and partial sum.
using Summation = double (*)(std::span<const Product>);

template <Rounding kRound>
double sum_forward(std::span<const Product> products) {
  double total = 0;
  for (const auto& [left, right] : products) total = kRound(total + kRound(left * right));
  return total;
}

double sum_reversed(std::span<const Product> products);
double sum_pairwise(std::span<const Product> products);
double sum_fused(std::span<const Product> products);

bool needs_double(const Site& site);

// Computes a float operation again if it sums, unless it has a float64 tensor. Its steps outside
// the sums are in float32.
void compute_float_sums(Site& site, const Read& read, Summation summation);

}  // namespace nnconform::variants
