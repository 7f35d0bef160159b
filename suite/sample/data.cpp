#include "suite/sample/data.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>

#include "model/floats.h"

namespace nnconform {
namespace {

constexpr double kSmallestNormalHalf = 0x1p-14;

// Two of them can be added without overflow, but for the offset ones.
Range integer_range(OperandType type, Style style) {
  const auto [lowest, highest] = stored_range(type);
  const double half = std::floor(highest / 2 * (1 - 0x1p-40));
  // They go beyond 2^24 and 2^53, where a driver that computes in a float goes wrong.
  const double large = element_of(type).bits == 32 ? 0x1p26 : half;
  if (style == Style::Offset) {
    // Where a driver that takes them for signed goes wrong.
    if (lowest == 0) return {half + 1, half + std::ceil(half / 2)};
    return highest >= 104 ? Range{96, 104} : Range{lowest, highest};
  }
  const double size = std::max(style == Style::Large ? large : std::min(100.0, half), 1.0);
  return {std::max(-size, lowest), size};
}

Range usual_range(OperandType type, Style style) {
  if (is_integer(type)) return integer_range(type, style);
  const Range range = style == Style::Large    ? Range{-128, 128}
                      : style == Style::Offset ? Range{96, 104}
                                               : Range{-4, 4};
  if (!is_float(type)) return range;
  const auto [lowest, highest] = stored_range(type);
  return {std::clamp(range.lowest, lowest, highest), std::clamp(range.highest, lowest, highest)};
}

double special_value(OperandType type, Random& random) {
  const Element element = info(type).element;
  const double denormal =
      std::ldexp(smallest_normal(element), -(info(element).mantissa_bits * 5 + 4) / 8);
  const std::array values = {
      std::numeric_limits<double>::quiet_NaN(), HUGE_VAL, -HUGE_VAL, denormal, -denormal, -0.0};
  return values[random.between(0, values.size() - 1)];
}

double draw_flag(Style style, Random& random) {
  const int64_t sixteenth = random.between(0, 15);
  if (style == Style::Extreme) return sixteenth > 0 ? 1 : 0;
  if (style == Style::Negative) return sixteenth > 0 ? 0 : 1;
  return sixteenth < 8 ? 1 : 0;
}

double draw_value(OperandType type, Style style, Range range, Random& random) {
  const auto [lowest, highest] = range;
  const double mixed = random.uniform(lowest, highest);
  const bool rare = random.between(0, 7) == 0;
  switch (style) {
    case Style::Integers: {
      const double centre = std::round(std::clamp(0.0, lowest, highest));
      return std::clamp(centre + static_cast<double>(random.between(-2, 2)), lowest, highest);
    }
    case Style::Negative:
      return lowest < 0 ? random.uniform(lowest, std::min(highest, lowest / 16)) : mixed;
    case Style::Extreme:
      return rare ? random.uniform(std::clamp(0.0, lowest, highest), highest) : highest;
    case Style::Special: return rare && is_float(type) ? special_value(type, random) : mixed;
    default: return mixed;
  }
}

// Rounds up to 8 binary digits, which hides the last bits of whatever computed the values.
float tidy_scale(double scale) {
  int exponent = 0;
  const double fraction = std::frexp(scale, &exponent);
  return static_cast<float>(std::ldexp(std::ceil(fraction * 256), exponent - 8));
}

void fit_channels(Operand& operand, const Extents& shape, std::vector<double>& values,
                  double headroom, Random& random) {
  auto& [dim, scales] = *operand.channel_quant;
  double peak = 0;
  for (const double value : values) peak = std::max(peak, std::abs(value));
  std::vector<double> shrink(shape[dim]);
  for (double& factor : shrink) factor = random.uniform(0.1, 1);
  scales.clear();
  for (const double factor : shrink) {
    scales.push_back(tidy_scale((peak > 0 ? peak : 1) * factor * headroom / INT8_MAX));
  }
  const int64_t stride = element_count(std::span(shape).subspan(dim + 1));
  for (int64_t i = 0; i < std::ssize(values); ++i) values[i] *= shrink[i / stride % shape[dim]];
  operand.scale = 0;
}

}  // namespace

std::vector<double> draw_values(OperandType type, size_t count, Style style,
                                std::optional<Range> range, Random& random) {
  std::vector<double> values(count);
  const bool is_flag = info(type).domain == Domain::Bool;
  if (!range && !is_flag && count > 0) range = usual_range(type, style);
  for (double& value : values) {
    value = is_flag ? draw_flag(style, random) : draw_value(type, style, *range, random);
    // A driver may flush what is denormal in float16, so only special cases hold such values.
    if (style != Style::Special && value != 0 && std::abs(value) < kSmallestNormalHalf) {
      value = std::copysign(kSmallestNormalHalf, value);
    }
  }
  return values;
}

std::vector<Wide> with_low_digits(const std::vector<double>& values, Random& random) {
  std::vector<Wide> exact(values.begin(), values.end());
  for (Wide& value : exact) {
    if (std::abs(value) >= 0x1p53) value += static_cast<Wide>(random.between(1, 1023));
  }
  return exact;
}

void keep_to_one_side(std::vector<double>& values, OperandType type, Style style,
                      std::optional<Range> range) {
  const auto [lowest, highest] = range.value_or(usual_range(type, style));
  const double end = style == Style::Negative ? lowest : highest;
  for (double& value : values) {
    value = style == Style::Integers ? std::clamp(std::max(std::abs(value), 1.0), lowest, highest)
                                     : end + (value - end) / 8;
  }
}

void thin_out(std::vector<double>& values, Style style, size_t most, std::optional<Range> range,
              Random& random) {
  const auto within = [&](double value) {
    return range ? std::clamp(value, range->lowest, range->highest) : value;
  };
  const double filler = within(std::round(within(0)));
  const bool is_plain = style == Style::Mixed || style == Style::Integers;
  const std::span spared = std::span(values).first(is_plain ? 0 : values.size() / 2);
  // The thin half varies the answer, so this one can give the largest sums that there are.
  if (style == Style::Extreme && !spared.empty()) {
    std::ranges::fill(spared, std::ranges::max(spared));
  }
  const std::span thinned = std::span(values).subspan(spared.size());
  for (double& value : thinned) {
    if (random.next() % thinned.size() >= most) value = filler;
  }
}

std::vector<double> special_numbers(const std::vector<Special>& specials) {
  std::vector<double> numbers;
  for (const Special special : specials) {
    switch (special) {
      case Special::Nan: numbers.push_back(std::numeric_limits<double>::quiet_NaN()); break;
      case Special::Infinity: numbers.insert(numbers.end(), {HUGE_VAL, -HUGE_VAL}); break;
      case Special::NegativeInfinity: numbers.push_back(-HUGE_VAL); break;
      case Special::Zeros:
      case Special::SignedZeros: numbers.insert(numbers.end(), {0.0, -0.0}); break;
    }
  }
  return numbers;
}

void scatter(std::vector<double>& values, const std::vector<double>& numbers, int gap,
             Random& random) {
  if (values.size() < 2) return;
  for (double& value : values) {
    if (random.between(1, gap) == 1 || &value == &values.back())
      value = numbers[random.between(0, std::ssize(numbers) - 1)];
  }
}

void fit_quantization(Operand& operand, const Extents& shape, std::vector<double>& values,
                      double headroom, Random& random) {
  if (operand.channel_quant) return fit_channels(operand, shape, values, headroom, random);
  double lowest = 0;
  double highest = 0;
  for (const double value : values) {
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  if (lowest == highest) highest = 1;
  const Range codes = stored_range(operand.type);
  if (info(operand.type).domain == Domain::Symmetric) {
    operand.scale = tidy_scale(std::max(-lowest, highest) * headroom / codes.highest);
    return;
  }
  operand.scale = tidy_scale((highest - lowest) * headroom / (codes.highest - codes.lowest));
  // Spare codes, or missing ones, are shared out between the two ends.
  const double spare = codes.highest - codes.lowest - (highest - lowest) / operand.scale;
  const double zero = codes.lowest - lowest / operand.scale + spare * random.uniform(0.2, 0.8);
  operand.zero_point =
      static_cast<int32_t>(std::clamp(std::round(zero), codes.lowest, codes.highest));
}

}  // namespace nnconform
