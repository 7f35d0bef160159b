#include "model/float16.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace nnconform {
namespace {

constexpr int kFractionBits = 10;
constexpr int kLowestExponent = -14;
constexpr unsigned kSign = 0x8000;
constexpr unsigned kInfinity = 0x7c00;
constexpr unsigned kQuietNan = 0x7e00;
constexpr double kRoundsToInfinity = 65520;

}  // namespace

uint16_t to_float16(double value) {
  if (std::isnan(value)) return kQuietNan;
  const unsigned sign = std::signbit(value) ? kSign : 0;
  const double magnitude = std::abs(value);
  if (magnitude >= kRoundsToInfinity) return static_cast<uint16_t>(sign | kInfinity);
  const int exponent = std::max(std::ilogb(magnitude), kLowestExponent);
  // The significand's leading bit, and any carry from rounding, add into the exponent field.
  const auto significand =
      static_cast<unsigned>(std::nearbyint(std::ldexp(magnitude, kFractionBits - exponent)));
  const auto field = static_cast<unsigned>(exponent - kLowestExponent) << kFractionBits;
  return static_cast<uint16_t>(sign | (field + significand));
}

double from_float16(uint16_t bits) {
  const int field = static_cast<int>(bits & kInfinity) >> kFractionBits;
  const int fraction = bits & ((1 << kFractionBits) - 1);
  double magnitude = 0;
  if ((bits & kInfinity) == kInfinity) {
    magnitude = fraction == 0 ? std::numeric_limits<double>::infinity()
                              : std::numeric_limits<double>::quiet_NaN();
  } else if (field == 0) {
    magnitude = std::ldexp(fraction, kLowestExponent - kFractionBits);
  } else {
    magnitude =
        std::ldexp(fraction + (1 << kFractionBits), field - 1 + kLowestExponent - kFractionBits);
  }
  return (bits & kSign) != 0 ? -magnitude : magnitude;
}

}  // namespace nnconform
