#include "tests/fuzz/extremes.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <limits>

namespace nnconform::contract {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

double power_of_two(int lowest, int highest, Random& random) {
  return std::ldexp(1, static_cast<int>(random.between(lowest, highest)));
}

double extreme_real(double old, Random& random) {
  constexpr auto kMagnitudes = std::to_array<double>(
      {0, FLT_TRUE_MIN, FLT_MIN, 0x1p-24, 0.5, 1, 65504, 0x1p31, 0x1p63, FLT_MAX, kInfinity});
  const double sign = one_in(4, random) ? -1 : 1;
  switch (random.between(0, 7)) {
    case 0: return std::numeric_limits<double>::quiet_NaN();
    case 1: return sign * kInfinity;
    case 2: return sign * power_of_two(-149, 127, random);
    case 3: return sign * old * power_of_two(-4, 4, random);
    default: return sign * pick_from(kMagnitudes, random);
  }
}

double extreme_integer(OperandType type, double old, Random& random) {
  const auto step = static_cast<double>(random.between(-1, 1));
  switch (random.between(0, 7)) {
    case 0: return 0;
    case 1: return stored_range(type).lowest + std::abs(step);
    case 2: return stored_range(type).highest - std::abs(step);
    case 3: return (one_in(4, random) ? -1 : 1) * power_of_two(3, 31, random) + step;
    case 4: return power_of_two(28, 30, random);
    case 5: return old + (step < 0 ? -1 : 1);
    default: return static_cast<double>(random.between(-4, 8));
  }
}

}  // namespace

double extreme_element(OperandType type, double old, Random& random) {
  return is_float(type) ? extreme_real(old, random) : extreme_integer(type, old, random);
}

float extreme_scale(float old, Random& random) {
  constexpr std::array kLimits = {FLT_TRUE_MIN, FLT_MIN, FLT_MAX};
  if (one_in(4, random)) return pick_from(kLimits, random);
  const int reach = one_in(2, random) ? 20 : 140;
  return static_cast<float>(
      std::clamp<double>(old * power_of_two(-reach, reach, random), FLT_TRUE_MIN, FLT_MAX));
}

int64_t small_extent(int64_t old, Random& random) {
  switch (random.between(0, 5)) {
    case 0:
    case 1: return 0;
    case 2: return 1;
    case 3: return std::max<int64_t>(old + (one_in(2, random) ? 1 : -1), 0);
    case 4: return random.between(2, 8);
    default: return awkward_size(random);
  }
}

int64_t huge_extent(Random& random) {
  constexpr auto kExtents =
      std::to_array<int64_t>({1 << 16, 1 << 24, 1 << 29, INT32_MAX, int64_t{1} << 31, UINT32_MAX});
  return pick_from(kExtents, random);
}

}  // namespace nnconform::contract
