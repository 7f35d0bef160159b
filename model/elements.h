#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/operand_type.h"

// Stored elements as doubles, which hold every value of every operand type exactly.
namespace nnconform {

using Bytes = std::vector<std::byte>;
using ByteSpan = std::span<const std::byte>;

// NNAPI's limit on one operand.
inline constexpr int64_t kMaxOperandBytes = 0xffffffff;

struct Range {
  double lowest;
  double highest;
};

// The finite values that a type can store.
Range stored_range(OperandType type);

// Counts the known extents only. Saturates rather than overflows.
int64_t byte_size(OperandType type, std::span<const int64_t> extents);

double load(OperandType type, ByteSpan data, size_t index);
std::vector<double> unpack(OperandType type, ByteSpan data);

// Floats round to nearest even. Integers round halves away from zero and saturate.
Bytes pack(OperandType type, std::span<const double> values);

// The shortest text that reads back as the same stored value.
std::string format_element(OperandType type, double value);

}  // namespace nnconform
