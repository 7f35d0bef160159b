#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nnconform {

// The values are NNAPI's operand codes.
enum class OperandType : uint8_t {
  Float32,
  Int32,
  Uint32,
  TensorFloat32,
  TensorInt32,
  TensorQuant8,
  Bool,
  TensorQuant16Symm,
  TensorFloat16,
  TensorBool,
  Float16,
  TensorQuant8PerChannel,
  TensorQuant16,
  TensorQuant8Symm,
  TensorQuant8Signed,
  Subgraph,
};

enum class Storage : uint8_t { F32, F16, I32, U32, I16, U16, I8, U8, Bool, None };

// What a type's stored numbers mean.
enum class Domain : uint8_t { Float, Integer, Bool, Asymmetric, Symmetric, PerChannel, Graph };

struct TypeInfo {
  std::string_view name;
  Storage storage;
  Domain domain;
  size_t bytes;
  bool tensor;
  int feature_level;
};

inline constexpr std::array<TypeInfo, 16> kTypes = {{
    {"FLOAT32", Storage::F32, Domain::Float, 4, false, 1},
    {"INT32", Storage::I32, Domain::Integer, 4, false, 1},
    {"UINT32", Storage::U32, Domain::Integer, 4, false, 1},
    {"TENSOR_FLOAT32", Storage::F32, Domain::Float, 4, true, 1},
    {"TENSOR_INT32", Storage::I32, Domain::Integer, 4, true, 1},
    {"TENSOR_QUANT8_ASYMM", Storage::U8, Domain::Asymmetric, 1, true, 1},
    {"BOOL", Storage::Bool, Domain::Bool, 1, false, 3},
    {"TENSOR_QUANT16_SYMM", Storage::I16, Domain::Symmetric, 2, true, 3},
    {"TENSOR_FLOAT16", Storage::F16, Domain::Float, 2, true, 3},
    {"TENSOR_BOOL8", Storage::Bool, Domain::Bool, 1, true, 3},
    {"FLOAT16", Storage::F16, Domain::Float, 2, false, 3},
    {"TENSOR_QUANT8_SYMM_PER_CHANNEL", Storage::I8, Domain::PerChannel, 1, true, 3},
    {"TENSOR_QUANT16_ASYMM", Storage::U16, Domain::Asymmetric, 2, true, 3},
    {"TENSOR_QUANT8_SYMM", Storage::I8, Domain::Symmetric, 1, true, 3},
    {"TENSOR_QUANT8_ASYMM_SIGNED", Storage::I8, Domain::Asymmetric, 1, true, 4},
    {"SUBGRAPH", Storage::None, Domain::Graph, 0, false, 4},
}};

constexpr const TypeInfo& info(OperandType type) { return kTypes[static_cast<size_t>(type)]; }

constexpr bool is_float(OperandType type) { return info(type).domain == Domain::Float; }

// True if one scale covers the whole tensor.
constexpr bool is_scaled(OperandType type) {
  return info(type).domain == Domain::Asymmetric || info(type).domain == Domain::Symmetric;
}

constexpr bool is_quantized(OperandType type) {
  return is_scaled(type) || info(type).domain == Domain::PerChannel;
}

constexpr std::optional<OperandType> operand_type_named(std::string_view name) {
  for (size_t code = 0; code < kTypes.size(); ++code) {
    if (kTypes[code].name == name) return static_cast<OperandType>(code);
  }
  return std::nullopt;
}

}  // namespace nnconform
