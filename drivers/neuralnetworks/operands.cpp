#include "drivers/neuralnetworks/operands.h"

#include <algorithm>

#include "drivers/neuralnetworks/failure.h"
#include "validator/operand_rules.h"

namespace nnconform::nnapi {
namespace {

bool waits_for_finish(const Operand& operand, std::string_view rule) {
  // Later calls give these their model and their scales.
  if (rule == "operand.subgraph") return true;
  if (rule == "operand.channel-quant") return !operand.channel_quant;
  // Android looks at these no earlier.
  return operand.type == OperandType::TensorInt32 &&
         (rule == "operand.scale" || rule == "operand.zero-point");
}

}  // namespace

static_assert(ANEURALNETWORKS_MODEL == static_cast<int>(OperandType::Subgraph));

Shape tensor_shape(uint32_t rank, const uint32_t* dimensions) {
  if (rank == 0) return std::nullopt;
  if (dimensions == nullptr) throw bad_data("the rank is {}, but the dimensions are null", rank);
  Extents extents(dimensions, dimensions + rank);
  std::replace(extents.begin(), extents.end(), int64_t{0}, kUnknownExtent);
  return extents;
}

bool is_oem(int32_t type) {
  return type == ANEURALNETWORKS_OEM_SCALAR || type == ANEURALNETWORKS_TENSOR_OEM_BYTE;
}

Operand read_operand(const ANeuralNetworksOperandType& type) {
  Operand operand;
  if (is_oem(type.type)) {
    const bool scalar = type.type == ANEURALNETWORKS_OEM_SCALAR;
    operand.type = scalar ? OperandType::Uint32 : OperandType::TensorBool;
  } else if (type.type >= 0 && type.type <= static_cast<int>(OperandType::Subgraph)) {
    operand.type = static_cast<OperandType>(type.type);
    operand.scale = type.scale;
    operand.zero_point = type.zeroPoint;
  } else {
    throw bad_data("there is no operand type {}", type.type);
  }
  if (type.dimensionCount == 0 && type.dimensions != nullptr) {
    throw bad_data("the rank is 0, so the dimensions must be null");
  }
  if (info(operand.type).tensor || type.dimensionCount > 0) {
    operand.shape = tensor_shape(type.dimensionCount, type.dimensions);
  }
  check_declaration(operand);
  return operand;
}

void check_declaration(const Operand& operand) {
  Diagnostics found;
  check_operands({.graphs = {{.operands = {operand}}}}, 0, found);
  std::erase_if(found, [&](const Diagnostic& diagnostic) {
    return diagnostic.enforced != Enforced::Validation ||
           waits_for_finish(operand, diagnostic.rule);
  });
  if (!has_error(found)) return;
  // The place that the message begins with is not the operand's place in its own model.
  const std::string& message = found.front().message;
  throw bad_data("an operand {} [{}]", message.substr(std::min(message.find('('), message.size())),
                 found.front().rule);
}

bool same_elements(const Operand& a, const Operand& b) {
  return a.type == b.type && same_quantization(a, b);
}

std::string shape_text(const Shape& shape) { return shape ? to_string(*shape) : "of unknown rank"; }

const Operand& Port::operand(const Model& model) const {
  const Graph& graph = model.graphs.front();
  const std::vector<int>& list = side == Side::Input ? graph.inputs : graph.outputs;
  if (position < 0 || position >= std::ssize(list)) {
    throw bad_data("there is no {}: the model has {}", name(), list.size());
  }
  return graph.operands[list[position]];
}

std::string Port::name() const {
  return fmt::format("{} {}", side == Side::Input ? "input" : "output", position);
}

}  // namespace nnconform::nnapi
