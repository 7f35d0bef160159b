#include "harness/sample/data.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace nnconform {
namespace {

constexpr double kSmallestNormalHalf = 0x1p-14;

Range usual_range(OperandType type, Style style) {
  const bool integer = info(type).domain == Domain::Integer;
  // Integers go beyond 2^24, where a driver that computes in float32 goes wrong.
  const double large = integer ? 0x1p26 : 128;
  if (style == Style::Large) return {-large, large};
  if (style == Style::Offset) return {96, 104};
  return integer ? Range{-100, 100} : Range{-4, 4};
}

double special_value(OperandType type, Random& random) {
  const double denormal = info(type).storage == Storage::F16 ? 0x1p-20 : 0x1p-140;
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
  for (double& value : values) {
    value = info(type).domain == Domain::Bool
                ? draw_flag(style, random)
                : draw_value(type, style, range.value_or(usual_range(type, style)), random);
    // A driver may flush what is denormal in float16, so only special cases hold such values.
    if (style != Style::Special && value != 0 && std::abs(value) < kSmallestNormalHalf) {
      value = std::copysign(kSmallestNormalHalf, value);
    }
  }
  return values;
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

void thin_out(std::vector<double>& values, size_t most, std::optional<Range> range,
              Random& random) {
  const auto within = [&](double value) {
    return range ? std::clamp(value, range->lowest, range->highest) : value;
  };
  const double filler = within(std::round(within(0)));
  for (double& value : values) {
    if (random.next() % values.size() >= most) value = filler;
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
