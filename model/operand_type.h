#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace nnconform {

// Holds every value of every element type exactly, 64-bit integers too.
using Wide = long double;

enum class Element : uint8_t;
enum class ElementKind : uint8_t { Float, Signed, Unsigned, Bool, Text, None };

// Where a float keeps what is not a number.
enum class Specials : uint8_t {
  Ieee,
  TopNan,   // All bits set is NaN, and there is no infinity.
  ZeroNan,  // The code of -0 is NaN, and there is no infinity.
  None,
};

struct ElementInfo {
  std::string_view name;
  ElementKind kind;
  int bits;
  Wide lowest;  // Of the finite values.
  Wide highest;
  int exponent_bits = 0;
  int mantissa_bits = 0;
  int bias = 0;
  Specials specials = Specials::None;
};

// What a type's stored numbers mean.
enum class Domain : uint8_t {
  Float,
  Integer,
  Bool,
  Asymmetric,
  Symmetric,
  PerChannel,
  Text,
  Graph
};

struct TypeInfo {
  std::string_view name;
  std::string_view plain_name;
  Element element;
  Domain domain;
  size_t bytes;  // Of one element. One narrower than a byte has a byte to itself.
  bool tensor;   // It has a shape.
  bool list;     // It is an attribute's list of values, held as a tensor of rank 1.
};

}  // namespace nnconform

#include "generated/types.h"

namespace nnconform {

constexpr const ElementInfo& info(Element element) {
  return kElements[static_cast<size_t>(element)];
}
constexpr const TypeInfo& info(OperandType type) { return kTypes[static_cast<size_t>(type)]; }
constexpr const ElementInfo& element_of(OperandType type) { return info(info(type).element); }

constexpr bool is_float(OperandType type) { return info(type).domain == Domain::Float; }
constexpr bool is_integer(OperandType type) { return info(type).domain == Domain::Integer; }
constexpr bool is_text(OperandType type) { return info(type).domain == Domain::Text; }

// True if a double cannot hold every value.
constexpr bool needs_wide(OperandType type) { return is_integer(type) && info(type).bytes == 8; }

// True if one scale covers the whole tensor.
constexpr bool is_scaled(OperandType type) {
  return info(type).domain == Domain::Asymmetric || info(type).domain == Domain::Symmetric;
}

constexpr bool is_quantized(OperandType type) {
  return is_scaled(type) || info(type).domain == Domain::PerChannel;
}

}  // namespace nnconform
