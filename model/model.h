#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/elements.h"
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
};

struct Operation {
  std::string op;
  std::vector<int> inputs;
  std::vector<int> outputs;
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
};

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
