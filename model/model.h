#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/elements.h"
#include "model/op_set.h"
#include "model/operand_type.h"
#include "model/shape.h"

// A model as its author wrote it. Nothing here is trusted until `validate` has accepted it.
namespace nnconform {

inline constexpr int kHighestFeatureLevel = 8;

enum class Lifetime : uint8_t { Temporary, Input, Output, Constant, Omitted, Subgraph };

struct ChannelQuantization {
  int dim = 0;
  std::vector<float> scales;

  bool operator==(const ChannelQuantization&) const = default;
};

struct Operand {
  OperandType type = OperandType::TensorFloat32;
  Shape shape = Extents{};
  Lifetime lifetime = Lifetime::Temporary;
  float scale = 0;
  int32_t zero_point = 0;
  std::optional<ChannelQuantization> channel_quant;
  Bytes data;      // Of a constant.
  int graph = -1;  // Of a subgraph reference.
  // By axis, the name that a model file gives an open extent, or "". Empty if it declares no shape.
  std::vector<std::string> symbols;
};

struct Operation {
  std::string op;
  // All that it reads: the operands that it takes by position, then those that its subgraphs
  // capture, then its attributes.
  std::vector<int> inputs;
  std::vector<int> outputs;
  std::vector<std::string> attributes;  // The names of the last inputs.
  int captures = 0;                     // Each of its subgraphs gets these as its last inputs.
  int version = 0;                      // Of the op set or the domain. 0 stands for the newest.
  std::string domain;                   // Empty for the op set's own operations.

  // Negative only in a model that is not valid.
  int positional_count() const {
    return captures < 0 ? -1
                        : static_cast<int>(std::ssize(inputs) - std::ssize(attributes)) - captures;
  }
  std::span<const int> positional() const { return std::span(inputs).first(positional_count()); }
  std::span<const int> captured() const {
    return std::span(inputs).subspan(positional_count(), captures);
  }
  std::span<const int> attribute_operands() const {
    return std::span(inputs).last(attributes.size());
  }
};

struct Graph {
  std::vector<Operand> operands;
  std::vector<Operation> operations;
  std::vector<int> inputs;
  std::vector<int> outputs;

  bool has_operand(int index) const { return index >= 0 && index < std::ssize(operands); }
};

struct Model {
  std::vector<Graph> graphs;  // The main graph comes first.
  bool relaxed = false;
  const OpSet* op_set = &kNnapi;
  // What the user says that the driver computes float32 in. No file holds it, and no driver is
  // told.
  Element float32_as = Element::Float32;
};

// The float element in whose precision a driver may compute with this type. Floats narrower than
// 16 bits are for storage, and are widened like integers.
inline Element computed_in(OperandType type) {
  return is_float(type) && element_of(type).bits >= 16 ? info(type).element : Element::Float32;
}
inline Element computed_in(const Model& model, OperandType type) {
  if (info(type).element != Element::Float32) return computed_in(type);
  const bool half_is_coarser = model.relaxed && model.float32_as != Element::Bfloat16;
  return half_is_coarser ? Element::Float16 : model.float32_as;
}
inline bool rounds_float32(const Model& model) {
  return computed_in(model, OperandType::TensorFloat32) != Element::Float32;
}

// The contents of an operand in one execution.
struct Tensor {
  Extents shape;
  Bytes data;
  bool absent = false;
};

inline bool same_quantization(const Operand& a, const Operand& b) {
  return a.scale == b.scale && a.zero_point == b.zero_point && a.channel_quant == b.channel_quant;
}

}  // namespace nnconform
