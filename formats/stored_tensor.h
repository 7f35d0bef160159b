#pragma once

#include <optional>

#include "model/model.h"

namespace nnconform {

// A tensor as a file holds it, with its type. Its elements are laid out as in `Operand::data`.
struct StoredTensor {
  OperandType type = OperandType::TensorFloat32;
  Extents shape;
  Bytes data;

  bool operator==(const StoredTensor&) const = default;
};

// True for a tensor of numbers or booleans that stand for themselves: no list, and not quantized.
constexpr bool is_plain_tensor(OperandType type) {
  return info(type).tensor && !info(type).list && !is_quantized(type);
}

// The first plain tensor type for which `wanted(type)` holds.
template <class Predicate>
std::optional<OperandType> find_plain_tensor(Predicate wanted) {
  for (size_t code = 0; code < kTypes.size(); ++code) {
    const auto type = static_cast<OperandType>(code);
    if (is_plain_tensor(type) && wanted(type)) return type;
  }
  return std::nullopt;
}

}  // namespace nnconform
