#include "drivers/engines/nnapi/built_model.h"

#include <cstring>

#include "drivers/engines/nnapi/codes/codes.h"
#include "drivers/engines/nnapi/expressible.h"
#include "drivers/engines/nnapi/operand_type.h"

namespace nnconform::engines::android {
namespace {

// The API refuses a null array even if it is empty. A negative index becomes one that is too large.
const uint32_t* as_indices(const int32_t* list) {
  static constexpr uint32_t kNone = 0;
  return list != nullptr ? reinterpret_cast<const uint32_t*>(list) : &kNone;
}

// Devices commonly want scalars in the model itself.
bool suits_memory(const nnc_operand& operand) {
  return operand.lifetime == NNC_LIFETIME_CONSTANT && type_of(operand).tensor && operand.size > 0;
}

size_t size_of_constants(const nnc_model& model) {
  size_t size = 0;
  for (const nnc_graph& graph : std::span(model.graphs, model.graph_count)) {
    for (const nnc_operand& operand : std::span(graph.operands, graph.operand_count)) {
      if (suits_memory(operand)) size += Pool::next_offset(operand.size);
    }
  }
  return size;
}

}  // namespace

BuiltModel::BuiltModel(const Library& library, const nnc_model& source, bool constants_in_memory)
    : library_(library),
      source_(source),
      by_graph_(source.graph_count),
      started_(source.graph_count) {
  if (const size_t size = size_of_constants(source); constants_in_memory && size > 0) {
    constants_.emplace(library, size, true);
  }
  build(0);
  // A graph that nothing refers to may be the invalid one.
  for (int64_t graph = 1; graph < std::ssize(by_graph_); ++graph) build(graph);
}

BuiltModel::~BuiltModel() {
  while (!finished_.empty()) finished_.pop_back();
}

ANeuralNetworksModel* BuiltModel::build(int64_t graph) {
  if (graph < 0 || graph >= std::ssize(by_graph_)) {
    throw Unsupported("the C API cannot refer to a graph that does not exist");
  }
  if (by_graph_[graph] != nullptr) return by_graph_[graph];
  if (started_[graph]) throw Unsupported("the C API cannot make graphs refer to each other");
  started_[graph] = true;
  Handle<ANeuralNetworksModel> model = NNAPI_CREATE(library_, Model, create);
  build_graph(graph, model.get());
  return by_graph_[graph] = finished_.emplace_back(std::move(model)).get();
}

void BuiltModel::build_graph(size_t graph, ANeuralNetworksModel* model) {
  const nnc_graph& source = source_.graphs[graph];
  require_expressible(source);
  for (size_t index = 0; index < source.operand_count; ++index) {
    add_operand(model, static_cast<int32_t>(index), source.operands[index]);
  }
  for (const nnc_operation& operation : std::span(source.operations, source.operation_count)) {
    add_operation(model, operation);
  }
  NNAPI_CALL(library_, Model_identifyInputsAndOutputs, model, source.input_count,
             as_indices(source.inputs), source.output_count, as_indices(source.outputs));
  if (source_.relaxed != 0)
    NNAPI_CALL(library_, Model_relaxComputationFloat32toFloat16, model, true);
  NNAPI_CALL(library_, Model_finish, model);
}

void BuiltModel::add_operand(ANeuralNetworksModel* model, int32_t index,
                             const nnc_operand& operand) {
  NNAPI_CALL(library_, Model_addOperand, model, DeclaredType(operand, extents_of(operand)).get());
  if (operand.channel_scales != nullptr) {
    const ANeuralNetworksSymmPerChannelQuantParams channels{
        static_cast<uint32_t>(operand.channel_dim), static_cast<uint32_t>(operand.channel_count),
        operand.channel_scales};
    NNAPI_CALL(library_, Model_setOperandSymmPerChannelQuantParams, model, index, &channels);
  }
  if (operand.lifetime == NNC_LIFETIME_CONSTANT) {
    set_constant(model, index, operand);
  } else if (operand.lifetime == NNC_LIFETIME_OMITTED) {
    NNAPI_CALL(library_, Model_setOperandValue, model, index, nullptr, 0);
  } else if (operand.lifetime == NNC_LIFETIME_SUBGRAPH) {
    NNAPI_CALL(library_, Model_setOperandValueFromModel, model, index, build(operand.graph));
  }
}

void BuiltModel::set_constant(ANeuralNetworksModel* model, int32_t index,
                              const nnc_operand& operand) {
  if (!constants_ || !suits_memory(operand)) {
    // A null buffer would say that the operand is omitted.
    const void* data = operand.size > 0 ? operand.data : &operand;
    NNAPI_CALL(library_, Model_setOperandValue, model, index, data, operand.size);
    return;
  }
  const size_t offset = constants_end_;
  constants_end_ += Pool::next_offset(operand.size);
  std::memcpy(constants_->bytes().data() + offset, operand.data, operand.size);
  NNAPI_CALL(library_, Model_setOperandValueFromMemory, model, index, constants_->memory(), offset,
             operand.size);
}

void BuiltModel::add_operation(ANeuralNetworksModel* model, const nnc_operation& operation) const {
  const std::optional<int32_t> code = code_of(operation.op);
  if (!code) throw Unsupported(std::string("there is no code for ") + operation.op);
  NNAPI_CALL(library_, Model_addOperation, model, *code, operation.input_count,
             as_indices(operation.inputs), operation.output_count, as_indices(operation.outputs));
}

}  // namespace nnconform::engines::android
