#pragma once

#include <optional>
#include <vector>

#include "harness/compare/elements.h"

namespace nnconform {

// How often a right driver fails each check of a random output.
inline constexpr double kFalseAlarmRate = 1e-9;

// The widest gap between a frequency and its probability, from Hoeffding's inequality.
double sampling_gap(size_t draws);

Mismatch wide_gap(double gap, double allowed, std::string text);

// Whether a draw has some property, such as being above the median.
struct Coin {
  bool heads;
  double probability;
};

// Checks that there are as many heads as there should be, and that neighbours along each axis are
// independent. A driver's rounding may move each probability by `slack`.
std::optional<Mismatch> compare_coins(const Extents& shape, std::vector<Coin> coins, double slack,
                                      std::string_view heads);

}  // namespace nnconform
