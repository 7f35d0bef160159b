#include "model/floats.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace nnconform {
namespace {

// A format that is all exponent has no sign, no zero and no denormals.
int lowest_exponent(const ElementInfo& row) { return (row.mantissa_bits == 0 ? 0 : 1) - row.bias; }

// Of an element narrower than 32 bits.
class FloatFormat {
 public:
  explicit FloatFormat(Element element)
      : row_(info(element)), ones_((1U << (row_.exponent_bits + row_.mantissa_bits)) - 1) {}

  bool is_power_of_two() const { return row_.mantissa_bits == 0; }

  template <class Real>
  unsigned code(Real value) const {
    if (std::isnan(value) || (is_power_of_two() && value < 0)) return nan();
    const unsigned sign = std::signbit(value) && !is_power_of_two() ? ones_ + 1 : 0;
    const unsigned magnitude = std::isinf(value) ? ones_ + 1 : magnitude_code(std::abs(value));
    if (magnitude == 0 && row_.specials == Specials::ZeroNan) return 0;
    if (magnitude <= highest()) return sign | magnitude;
    if (row_.specials == Specials::Ieee) return sign | (highest() + 1);
    return row_.specials == Specials::ZeroNan ? nan() : sign | ones_;
  }

  double value(unsigned code) const {
    const unsigned magnitude = code & ones_;
    const bool negative = (code & (ones_ + 1)) != 0;
    if (row_.specials == Specials::Ieee && magnitude == highest() + 1) {
      return negative ? -HUGE_VAL : HUGE_VAL;
    }
    if (magnitude > highest() || (row_.specials == Specials::ZeroNan && code == nan())) {
      return std::numeric_limits<double>::quiet_NaN();
    }
    const auto field = static_cast<int>(magnitude >> row_.mantissa_bits);
    const unsigned leading = field > 0 || is_power_of_two() ? one() : 0;
    const double size =
        std::ldexp(leading + magnitude % one(),
                   std::max(field - row_.bias, lowest_exponent(row_)) - row_.mantissa_bits);
    return negative ? -size : size;
  }

 private:
  unsigned one() const { return 1U << row_.mantissa_bits; }

  unsigned highest() const {
    if (row_.specials == Specials::Ieee) return ones_ - one();
    return row_.specials == Specials::TopNan ? ones_ - 1 : ones_;
  }

  unsigned nan() const {
    if (row_.specials == Specials::Ieee) return highest() + 1 + one() / 2;
    return row_.specials == Specials::ZeroNan ? ones_ + 1 : ones_;
  }

  template <class Real>
  unsigned magnitude_code(Real magnitude) const {
    const int exponent = std::max(std::ilogb(magnitude), lowest_exponent(row_));
    // The significand's leading bit, and any carry from rounding, add into the exponent field.
    const auto significand =
        static_cast<unsigned>(std::nearbyint(std::ldexp(magnitude, row_.mantissa_bits - exponent)));
    const auto field = static_cast<unsigned>(exponent - lowest_exponent(row_))
                       << row_.mantissa_bits;
    return is_power_of_two() ? field + std::max(significand, 1U) - 1 : field + significand;
  }

  const ElementInfo& row_;
  unsigned ones_;  // Every bit but the sign.
};

}  // namespace

uint16_t float_code(Element element, Wide value) {
  // Nearly every value is a double, whose functions are several times as quick.
  const auto narrow = static_cast<double>(value);
  const FloatFormat format(element);
  return static_cast<uint16_t>(narrow == value ? format.code(narrow) : format.code(value));
}

double float_value(Element element, uint16_t code) { return FloatFormat(element).value(code); }

double rounded_to(Element element, double value) {
  if (element == Element::Float64) return value;
  if (element == Element::Float32) return static_cast<float>(value);
  const FloatFormat format(element);
  return format.value(format.code(value));
}

double unit_roundoff(Element element) { return std::ldexp(1, -1 - info(element).mantissa_bits); }

double smallest_normal(Element element) { return std::ldexp(1, lowest_exponent(info(element))); }

}  // namespace nnconform
