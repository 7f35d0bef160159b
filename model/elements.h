#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/operand_type.h"

// Stored elements as numbers. `Number` is double, or Wide where the type may be a 64-bit integer.
namespace nnconform {

using Bytes = std::vector<std::byte>;
using ByteSpan = std::span<const std::byte>;

struct Range {
  double lowest;
  double highest;
};

// The finite values that a type can store.
Range stored_range(OperandType type);

// Counts the known extents only. Saturates rather than overflows.
int64_t byte_size(OperandType type, std::span<const int64_t> extents);

Wide load(OperandType type, ByteSpan data, size_t index);
template <class Number = double>
std::vector<Number> unpack(OperandType type, ByteSpan data);

// Floats round to nearest even. Integers round halves away from zero and saturate.
Bytes pack(OperandType type, std::span<const double> values);
Bytes pack(OperandType type, std::span<const Wide> values);

// A string operand holds each of its strings with a NUL after it.
std::vector<std::string_view> unpack_strings(ByteSpan data);
Bytes pack_strings(std::span<const std::string_view> strings);

// The shortest text that reads back as the same stored value.
std::string format_element(OperandType type, Wide value);

}  // namespace nnconform
