#include "harness/compare/coins.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace nnconform {
namespace {

std::optional<Mismatch> compare_neighbours(const Extents& shape, const std::vector<Coin>& coins,
                                           double slack) {
  size_t stride = coins.size();
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    const size_t extent = shape[axis];
    stride /= extent;
    size_t pairs = 0;
    double alike = 0;
    double expected = 0;
    // No coin is in two pairs, so the pairs are independent too.
    for (size_t i = 0; i < coins.size(); ++i) {
      if (i / stride % extent % 2 == 0) continue;
      const auto [a, p] = coins[i - stride];
      const auto [b, q] = coins[i];
      ++pairs;
      alike += a == b ? 1 : 0;
      expected += p * q + (1 - p) * (1 - q);
    }
    if (pairs == 0) continue;
    const double gap = std::abs(alike - expected) / static_cast<double>(pairs);
    if (const double allowed = sampling_gap(pairs) + 2 * slack; gap > allowed) {
      return wide_gap(gap, allowed,
                      fmt::format("the draws are not independent: {} of {} neighbours along axis "
                                  "{} are alike, expected {:.0f}",
                                  alike, pairs, axis, expected));
    }
  }
  return std::nullopt;
}

// In order of probability, too many unlikely heads cannot make up for too few likely ones.
// Hoeffding's inequality holds for all the running totals at once.
std::optional<Mismatch> compare_totals(std::vector<Coin> coins, double slack,
                                       std::string_view heads) {
  std::ranges::stable_sort(coins, {}, &Coin::probability);
  const double allowed = sampling_gap(coins.size()) + slack;
  double found = 0;
  double expected = 0;
  double widest = allowed;
  std::string text;
  for (size_t i = 0; i < coins.size(); ++i) {
    found += coins[i].heads ? 1 : 0;
    expected += coins[i].probability;
    const double gap = std::abs(found - expected) / static_cast<double>(coins.size());
    if (gap <= widest) continue;
    widest = gap;
    text = fmt::format("{} of {} draws are {}, expected {:.0f}", found, i + 1, heads, expected);
  }
  if (text.empty()) return std::nullopt;
  return wide_gap(widest, allowed, std::move(text));
}

}  // namespace

double sampling_gap(size_t draws) {
  return std::sqrt(std::log(2 / kFalseAlarmRate) / 2 / static_cast<double>(draws));
}

Mismatch wide_gap(double gap, double allowed, std::string text) {
  const double size = std::max(gap / std::max(allowed, kFalseAlarmRate), 1.0);
  return {std::move(text), {FailureKind::Values, size}};
}

std::optional<Mismatch> compare_coins(const Extents& shape, std::vector<Coin> coins, double slack,
                                      std::string_view heads) {
  auto dependent = compare_neighbours(shape, coins, slack);
  auto miscounted = compare_totals(std::move(coins), slack, heads);
  return miscounted ? miscounted : dependent;
}

}  // namespace nnconform
