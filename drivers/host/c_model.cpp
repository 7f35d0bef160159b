#include "drivers/host/c_model.h"

namespace nnconform {
namespace {

static_assert(NNC_UNKNOWN == kUnknownExtent);
static_assert(NNC_SUBGRAPH == static_cast<int>(OperandType::Subgraph));
static_assert(NNC_LIFETIME_SUBGRAPH == static_cast<int>(Lifetime::Subgraph));

nnc_operand to_c(const Operand& operand) {
  const auto& channels = operand.channel_quant;
  return {.type = static_cast<int32_t>(operand.type),
          .lifetime = static_cast<int32_t>(operand.lifetime),
          .rank = operand.shape ? static_cast<int32_t>(operand.shape->size()) : NNC_UNKNOWN,
          .extents = operand.shape ? operand.shape->data() : nullptr,
          .scale = operand.scale,
          .zero_point = operand.zero_point,
          .channel_dim = channels ? channels->dim : 0,
          .channel_count = channels ? channels->scales.size() : 0,
          .channel_scales = channels ? channels->scales.data() : nullptr,
          .data = operand.data.data(),
          .size = operand.data.size(),
          .graph = operand.graph};
}

}  // namespace

CModel::CModel(const Model& model) {
  for (const Graph& graph : model.graphs) {
    auto& operands = operands_.emplace_back();
    for (const Operand& operand : graph.operands) operands.push_back(to_c(operand));
    auto& operations = operations_.emplace_back();
    for (const Operation& each : graph.operations) {
      operations.push_back({each.op.c_str(), each.positional().size(), each.inputs.data(),
                            each.outputs.size(), each.outputs.data()});
    }
    graphs_.push_back({operands.size(), operands.data(), operations.size(), operations.data(),
                       graph.inputs.size(), graph.inputs.data(), graph.outputs.size(),
                       graph.outputs.data()});
  }
  model_ = {graphs_.size(), graphs_.data(), model.relaxed ? 1 : 0};
}

}  // namespace nnconform
