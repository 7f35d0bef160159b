#include "harness/compare/random_numbers.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include <fmt/core.h>

#include "harness/compare/coins.h"
#include "model/floats.h"

namespace nnconform {
namespace {

// Of the random fraction, of the two parameters, and of the arithmetic on them.
constexpr double kRoundingsOfADraw = 4;

struct ContinuousLaw {
  std::function<double(double)> share_below;
  double median;
  // A draw is farther from the median less often than a false alarm may be raised.
  double reach;
  // The size of the terms that give a draw, on which its rounding error depends.
  std::function<double(double)> magnitude;
};

Mismatch impossible_draw(const ComparedOutput& output, size_t element) {
  // No gap between frequencies is wider than 1.
  return wide_gap(
      1, sampling_gap(output.actual.size()),
      fmt::format("element {} is {}, which cannot be drawn", index_text(output.shape(), element),
                  static_cast<double>(output.actual[element])));
}

std::optional<Mismatch> compare_continuous(const ComparedOutput& output, const ContinuousLaw& law,
                                           double roundoff) {
  const double slack = kRoundingsOfADraw * roundoff;
  const auto error = [&](double value) {
    return slack * law.magnitude(value) + smallest_normal(info(output.type).element);
  };
  std::vector<double> draws(output.actual.begin(), output.actual.end());
  std::vector<Coin> coins;
  for (const double draw : draws) {
    if (!std::isfinite(draw) || std::abs(draw - law.median) > law.reach + error(draw)) {
      return impossible_draw(output, coins.size());
    }
    coins.push_back({draw > law.median, 0.5});
  }

  // By the inequality of Dvoretzky, Kiefer and Wolfowitz, one gap holds at all values at once.
  std::ranges::sort(draws);
  const double allowed = sampling_gap(draws.size()) + slack;
  const double each = 1 / static_cast<double>(draws.size());
  double widest = 0;
  size_t worst = 0;
  for (size_t i = 0; i < draws.size(); ++i) {
    const double before = static_cast<double>(i) * each;
    const double gap = std::max(before + each - law.share_below(draws[i] + error(draws[i])),
                                law.share_below(draws[i] - error(draws[i])) - before);
    if (gap <= widest) continue;
    widest = gap;
    worst = i;
  }
  if (widest > allowed) {
    return wide_gap(widest, allowed,
                    fmt::format("the draws reach {:.6g} at a share of {:.4f}, expected {:.4f}, "
                                "allowed error {:.3g}",
                                draws[worst], (static_cast<double>(worst) + 0.5) * each,
                                law.share_below(draws[worst]), allowed));
  }
  const double near_median = law.share_below(law.median + error(law.median)) - 0.5;
  return compare_coins(output.shape(), std::move(coins), near_median + slack, "above the median");
}

}  // namespace

std::optional<Mismatch> compare_normal(const ComparedOutput& output, double mean, double deviation,
                                       double roundoff) {
  // The two tails beyond z deviations hold less than exp(-z^2 / 2).
  const double farthest =
      std::sqrt(2 * std::log(static_cast<double>(output.actual.size()) / kFalseAlarmRate));
  const auto share_below = [=](double x) {
    return std::erfc((mean - x) / deviation / std::numbers::sqrt2) / 2;
  };
  const auto magnitude = [=](double x) { return std::abs(mean) + std::abs(x - mean); };
  return compare_continuous(output, {share_below, mean, farthest * deviation, magnitude}, roundoff);
}

std::optional<Mismatch> compare_uniform(const ComparedOutput& output, double low, double high,
                                        double roundoff) {
  const auto share_below = [=](double x) {
    return x >= high ? 1 : x <= low ? 0 : (x - low) / (high - low);
  };
  const auto magnitude = [=](double) { return std::abs(low) + std::abs(high); };
  return compare_continuous(output, {share_below, (low + high) / 2, (high - low) / 2, magnitude},
                            roundoff);
}

std::optional<Mismatch> compare_bernoulli(const ComparedOutput& output,
                                          std::span<const double> probabilities, double roundoff) {
  const double slack = kRoundingsOfADraw * roundoff;
  std::vector<Coin> coins;
  // A random fraction may be rounded to 0 or to 1, so even a certain outcome is missed at times.
  // Among n draws, k misses have a chance of at most (n * slack)^k / k!.
  double log_chance = 0;
  int misses = 0;
  for (size_t i = 0; i < output.actual.size(); ++i) {
    const Wide drawn = output.actual[i];
    if (drawn != 0 && drawn != 1) return impossible_draw(output, i);
    if (probabilities.size() != output.actual.size()) continue;
    coins.push_back({drawn == 1, probabilities[i]});
    if (probabilities[i] != 1 - drawn) continue;
    log_chance += std::log(slack * static_cast<double>(output.actual.size()) / ++misses);
    if (log_chance < std::log(kFalseAlarmRate)) return impossible_draw(output, i);
  }
  if (coins.empty()) return std::nullopt;
  return compare_coins(output.shape(), std::move(coins), slack, "1");
}

}  // namespace nnconform
