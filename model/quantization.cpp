#include "model/quantization.h"

#include <cmath>

namespace nnconform {
namespace {

// Replaces each value with convert(value, its scale).
template <class Number, class Convert>
void rescale(const Operand& operand, const Extents& extents, std::vector<Number>& values,
             Convert convert) {
  if (!operand.channel_quant) {
    for (Number& value : values) value = convert(static_cast<double>(value), operand.scale);
    return;
  }
  const auto& [dim, scales] = *operand.channel_quant;
  const int64_t stride = element_count(std::span(extents).subspan(dim + 1));
  for (int64_t i = 0; i < std::ssize(values); ++i) {
    values[i] = convert(static_cast<double>(values[i]), scales[i / stride % std::ssize(scales)]);
  }
}

template <class Number>
void normalize_booleans(std::vector<Number>& values) {
  for (Number& value : values) value = value != 0 ? 1 : 0;
}

}  // namespace

template <class Number>
std::vector<Number> decode(const Operand& operand, const Extents& extents, ByteSpan data) {
  std::vector<Number> values = unpack<Number>(operand.type, data);
  if (is_quantized(operand.type)) {
    rescale(operand, extents, values,
            [&](double code, double scale) { return scale * (code - operand.zero_point); });
  } else if (info(operand.type).domain == Domain::Bool) {
    normalize_booleans(values);
  }
  return values;
}

template <class Number>
Bytes encode(const Operand& operand, const Extents& extents, std::vector<Number> reals) {
  if (is_quantized(operand.type)) {
    rescale(operand, extents, reals, [&](double real, double scale) {
      return operand.zero_point + std::round(real / scale);
    });
  } else if (info(operand.type).domain == Domain::Bool) {
    normalize_booleans(reals);
  }
  return pack(operand.type, reals);
}

template std::vector<double> decode(const Operand&, const Extents&, ByteSpan);
template std::vector<Wide> decode(const Operand&, const Extents&, ByteSpan);
template Bytes encode(const Operand&, const Extents&, std::vector<double>);
template Bytes encode(const Operand&, const Extents&, std::vector<Wide>);

}  // namespace nnconform
