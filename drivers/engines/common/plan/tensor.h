// A dense row-major tensor, as a place in one of a program's buffers.
#pragma once

#include <cstddef>
#include <string>

#include "drivers/engines/common/operation.h"

namespace nnconform::engines::plan {

// How elements are stored. Only quantized types have scales and a zero point.
struct Format {
  int32_t type = NNC_TENSOR_FLOAT32;
  float scale = 0;
  int32_t zero_point = 0;
  std::vector<float> channel_scales;
  uint32_t channel_dim = 0;

  bool operator==(const Format&) const = default;
  bool is_float() const { return type == NNC_TENSOR_FLOAT32 || type == NNC_TENSOR_FLOAT16; }
  bool is_per_channel() const { return !channel_scales.empty(); }
  bool is_quantized() const { return scale != 0 || is_per_channel(); }
  size_t element_size() const;
  // The same real numbers as QUANT8_ASYMM, or as QUANT8_ASYMM_SIGNED.
  Format with_sign(bool is_signed) const;
  // The same codes, standing for themselves.
  Format unscaled() const;
};

Format format_of(const Operand& operand);

struct Tensor {
  Format format;
  Extents extents;
  size_t buffer = 0;
  size_t offset = 0;  // In bytes.

  int32_t type() const { return format.type; }
  uint32_t rank() const { return extents.size(); }
  size_t count() const { return element_count(extents); }
  size_t bytes() const { return count() * format.element_size(); }
  // The product of the extents from `first` up to, but not including, `last`.
  uint32_t count(uint32_t first, uint32_t last) const;

  // These are views of the same bytes.
  Tensor reshaped(Extents new_extents) const;
  Tensor with_rank(uint32_t new_rank) const;  // Puts extents of 1 in front.
  Tensor viewed_as(Format new_format) const;
};

// Its buffer's number, any offset, and its extents, as in "t3+16 [2, 4]".
std::string to_string(const Tensor& tensor);

// The bounds of a clamp.
struct Range {
  float low;
  float high;
};

Range range_of(Activation activation);
// The bounds as codes of an 8-bit format, or unchanged if it is not quantized.
Range stored_range(Range range, const Format& format);

}  // namespace nnconform::engines::plan
