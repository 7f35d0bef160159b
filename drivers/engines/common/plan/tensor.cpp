#include "drivers/engines/common/plan/tensor.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "drivers/engines/common/listing.h"

namespace nnconform::engines::plan {

size_t Format::element_size() const {
  switch (type) {
    case NNC_TENSOR_FLOAT32:
    case NNC_TENSOR_INT32: return 4;
    case NNC_TENSOR_FLOAT16:
    case NNC_TENSOR_QUANT16_ASYMM:
    case NNC_TENSOR_QUANT16_SYMM: return 2;
    default: return 1;
  }
}

Format Format::with_sign(bool is_signed) const {
  const int32_t signed_zero = type == NNC_TENSOR_QUANT8_ASYMM ? zero_point - 128 : zero_point;
  if (is_signed) return {NNC_TENSOR_QUANT8_ASYMM_SIGNED, scale, signed_zero};
  return {NNC_TENSOR_QUANT8_ASYMM, scale, signed_zero + 128};
}

Format Format::unscaled() const { return is_quantized() ? Format{type, 1} : *this; }

Format format_of(const Operand& operand) {
  // The scale of a bias follows from those of the other operands.
  if (operand.type() == NNC_TENSOR_INT32) return {NNC_TENSOR_INT32};
  const std::span<const float> scales = operand.channel_scales();
  if (scales.empty()) return {operand.type(), operand.scale(), operand.zero_point()};
  return {.type = operand.type(),
          .channel_scales = {scales.begin(), scales.end()},
          .channel_dim = static_cast<uint32_t>(operand.channel_dim())};
}

std::string to_string(const Tensor& tensor) {
  const std::string offset = tensor.offset > 0 ? "+" + std::to_string(tensor.offset) : "";
  return "t" + std::to_string(tensor.buffer) + offset + " " + bracketed(tensor.extents);
}

uint32_t Tensor::count(uint32_t first, uint32_t last) const {
  return element_count(std::span(extents).subspan(first, last - first));
}

Tensor Tensor::reshaped(Extents new_extents) const {
  if (element_count(new_extents) != count()) {
    throw std::logic_error("a view has another size than its tensor");
  }
  return {format, std::move(new_extents), buffer, offset};
}

Tensor Tensor::with_rank(uint32_t new_rank) const {
  Extents padded(new_rank, 1);
  std::ranges::copy(extents, padded.end() - rank());
  return reshaped(padded);
}

Tensor Tensor::viewed_as(Format new_format) const {
  return {std::move(new_format), extents, buffer, offset};
}

Range range_of(Activation activation) {
  switch (activation) {
    case Activation::Relu: return {0, INFINITY};
    case Activation::Relu1: return {-1, 1};
    case Activation::Relu6: return {0, 6};
    default: return {-INFINITY, INFINITY};
  }
}

Range stored_range(Range range, const Format& format) {
  if (!format.is_quantized()) return range;
  const float lowest = format.type == NNC_TENSOR_QUANT8_ASYMM ? 0 : -128;
  const auto code = [&](float real) {
    return std::clamp(format.zero_point + std::round(real / format.scale), lowest, lowest + 255);
  };
  return {code(range.low), code(range.high)};
}

}  // namespace nnconform::engines::plan
