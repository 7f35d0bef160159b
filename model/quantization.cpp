#include "model/quantization.h"

#include <cmath>

namespace nnconform {
namespace {

// Replaces each value with convert(value, its scale).
template <class Convert>
void rescale(const Operand& operand, const Extents& extents, std::vector<double>& values,
             Convert convert) {
  if (!operand.channel_quant) {
    for (double& value : values) value = convert(value, operand.scale);
    return;
  }
  const auto& [dim, scales] = *operand.channel_quant;
  const int64_t stride = element_count(std::span(extents).subspan(dim + 1));
  for (int64_t i = 0; i < std::ssize(values); ++i) {
    values[i] = convert(values[i], scales[i / stride % std::ssize(scales)]);
  }
}

void normalize_booleans(std::vector<double>& values) {
  for (double& value : values) value = value != 0 ? 1 : 0;
}

}  // namespace

std::vector<double> decode(const Operand& operand, const Extents& extents, ByteSpan data) {
  std::vector<double> values = unpack(operand.type, data);
  if (is_quantized(operand.type)) {
    rescale(operand, extents, values,
            [&](double code, double scale) { return scale * (code - operand.zero_point); });
  } else if (info(operand.type).domain == Domain::Bool) {
    normalize_booleans(values);
  }
  return values;
}

Bytes encode(const Operand& operand, const Extents& extents, std::vector<double> reals) {
  if (is_quantized(operand.type)) {
    rescale(operand, extents, reals, [&](double real, double scale) {
      return operand.zero_point + std::round(real / scale);
    });
  } else if (info(operand.type).domain == Domain::Bool) {
    normalize_booleans(reals);
  }
  return pack(operand.type, reals);
}

}  // namespace nnconform
