#pragma once

#include <cstdint>

#include "model/elements.h"

// In a file, elements narrower than a byte form a stream of bits that starts at the lowest bit of
// the first byte. In memory each has a byte to itself.
namespace nnconform::onnx_format {

// The count must be below 2^57.
int64_t packed_size(OperandType type, int64_t count);

// `packed` must have `packed_size(type, count)` bytes.
Bytes unpack_bits(OperandType type, ByteSpan packed, int64_t count);
Bytes pack_bits(OperandType type, ByteSpan elements);

}  // namespace nnconform::onnx_format
