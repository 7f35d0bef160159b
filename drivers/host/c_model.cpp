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

nnc_details CModel::details_of(const Operation& operation) {
  auto& attributes = attributes_.emplace_back();
  for (size_t i = 0; i < operation.attributes.size(); ++i) {
    attributes.push_back({operation.attributes[i].c_str(), operation.attribute_operands()[i]});
  }
  return {.attribute_count = attributes.size(),
          .attributes = attributes.data(),
          .capture_count = operation.captured().size(),
          .captures = operation.captured().data(),
          .version = operation.version,
          .domain = operation.domain.c_str()};
}

CModel::CModel(const Model& model, ByteSpan onnx_file) : op_set_(model.op_set->name) {
  for (const Graph& graph : model.graphs) {
    auto& operands = operands_.emplace_back();
    for (const Operand& operand : graph.operands) operands.push_back(to_c(operand));
    auto& operations = operations_.emplace_back();
    auto& details = details_.emplace_back();
    for (const Operation& each : graph.operations) {
      details.push_back(details_of(each));
      operations.push_back({each.op.c_str(), each.positional().size(), each.inputs.data(),
                            each.outputs.size(), each.outputs.data()});
    }
    details_by_graph_.push_back(details.data());
    graphs_.push_back({operands.size(), operands.data(), operations.size(), operations.data(),
                       graph.inputs.size(), graph.inputs.data(), graph.outputs.size(),
                       graph.outputs.data()});
  }
  model_ = {.graph_count = graphs_.size(),
            .graphs = graphs_.data(),
            .relaxed = model.relaxed ? 1 : 0,
            .op_set = op_set_.c_str(),
            .details = details_by_graph_.data(),
            .onnx_file = onnx_file.empty() ? nullptr : onnx_file.data(),
            .onnx_file_size = onnx_file.size()};
}

}  // namespace nnconform
