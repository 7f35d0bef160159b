#include "drivers/neuralnetworks/model_builder.h"

#include <algorithm>
#include <atomic>
#include <set>

#include "drivers/neuralnetworks/failure.h"
#include "drivers/neuralnetworks/operations.h"
#include "drivers/neuralnetworks/running_order.h"
#include "validator/graph_rules.h"
#include "validator/operand_rules.h"

namespace nnconform::nnapi {
namespace {

// A cycle is left as it is, for the validator to report.
void sort_operations(Graph& graph) {
  const auto order = running_order(graph.operations);
  if (!order) return;
  std::vector<Operation> sorted;
  sorted.reserve(order->size());
  for (const size_t position : *order) sorted.push_back(std::move(graph.operations[position]));
  graph.operations = std::move(sorted);
}

// Those of the main graph. The others were checked when their own models were finished.
Diagnostics static_diagnostics(const Model& model) {
  Diagnostics found;
  check_operands(model, 0, found);
  check_wiring(model, 0, found);
  check_references(model, found);
  refuse_static_errors("the model", found);
  Scope scope(model, 0);
  for (const Operation& operation : scope.graph().operations) {
    check_statically(operation, scope, found);
  }
  refuse_static_errors("the model", found);
  return found;
}

// Adds the graphs of `part` that `whole` lacks. Returns where its main graph is.
int import_graphs(FinishedModel& whole, const FinishedModel& part) {
  const size_t first_new = whole.origins.size();
  std::vector<int> places;
  places.reserve(part.origins.size());
  for (size_t graph = 0; graph < part.origins.size(); ++graph) {
    const auto found = std::find(whole.origins.begin(), whole.origins.end(), part.origins[graph]);
    places.push_back(static_cast<int>(found - whole.origins.begin()));
    if (found != whole.origins.end()) continue;
    whole.origins.push_back(part.origins[graph]);
    whole.model.graphs.push_back(part.model.graphs[graph]);
  }
  for (Graph& graph : std::span(whole.model.graphs).subspan(first_new)) {
    for (Operand& operand : graph.operands) {
      if (operand.lifetime == Lifetime::Subgraph) operand.graph = places[operand.graph];
    }
  }
  return places.front();
}

}  // namespace

int ModelBuilder::checked_index(int64_t index) const {
  if (index < 0 || index >= std::ssize(graph_.operands)) {
    throw bad_data("there is no operand {}: the model has {}", index, graph_.operands.size());
  }
  return static_cast<int>(index);
}

std::vector<int> ModelBuilder::checked_indices(std::span<const uint32_t> indices) const {
  std::vector<int> checked;
  checked.reserve(indices.size());
  for (const uint32_t index : indices) checked.push_back(checked_index(index));
  return checked;
}

void ModelBuilder::check_value_length(int32_t index, size_t length) const {
  const Operand& operand = graph_.operands[checked_index(index)];
  if (operand.type == OperandType::Subgraph) {
    throw bad_data("operand {} is a model, and takes no bytes", index);
  }
  if (is_oem_scalar(index)) return;
  if (!operand.shape || !fully_known(operand.shape)) {
    throw bad_data("operand {} is {}, but the shape of a constant must be known", index,
                   shape_text(operand.shape));
  }
  if (const size_t wanted = byte_size(operand.type, *operand.shape); length != wanted) {
    throw bad_data("operand {} is given {} bytes, must be {}", index, length, wanted);
  }
}

void ModelBuilder::set_source(int index, Lifetime lifetime, Source source) {
  sources_[index] = std::move(source);
  graph_.operands[index].lifetime = lifetime;
  graph_.operands[index].data.clear();
}

bool ModelBuilder::is_oem_scalar(int index) const {
  return oem_operands_.contains(index) && !info(graph_.operands[index].type).tensor;
}

const FinishedModel* ModelBuilder::referenced_by(int index) const {
  const auto found = sources_.find(index);
  return found != sources_.end() ? found->second.model.get() : nullptr;
}

bool ModelBuilder::uses_oem_operand(const Operation& operation) const {
  const auto is_listed = [&](int index) { return oem_operands_.contains(index); };
  return std::ranges::any_of(operation.inputs, is_listed) ||
         std::ranges::any_of(operation.outputs, is_listed);
}

bool ModelBuilder::is_supported(const Operation& operation) const {
  return operation.op != kOemOperation && !uses_oem_operand(operation) &&
         std::ranges::all_of(operation.inputs, [&](int index) {
           return referenced_by(index) == nullptr || referenced_by(index)->is_supported();
         });
}

void ModelBuilder::add_operand(const ANeuralNetworksOperandType& type) {
  graph_.operands.push_back(read_operand(type));
  if (is_oem(type.type)) oem_operands_.insert(static_cast<int>(graph_.operands.size() - 1));
}

void ModelBuilder::omit(int32_t index) { set_source(checked_index(index), Lifetime::Omitted, {}); }

void ModelBuilder::set_value(int32_t index, ByteSpan value) {
  check_value_length(index, value.size());
  const bool copied = value.size() <= ANEURALNETWORKS_MAX_SIZE_OF_IMMEDIATELY_COPIED_VALUES;
  set_source(index, Lifetime::Constant, {copied ? ByteSpan() : value});
  if (copied) graph_.operands[index].data.assign(value.begin(), value.end());
}

void ModelBuilder::set_value(int32_t index, const ANeuralNetworksMemory& memory, size_t offset,
                             size_t length) {
  check_value_length(index, length);
  if (!memory.mapping) throw bad_data("a memory from a descriptor cannot hold a constant");
  set_source(index, Lifetime::Constant,
             {memory.mapping->region(offset, length, Side::Input), memory.mapping});
}

void ModelBuilder::set_reference(int32_t index, std::shared_ptr<const FinishedModel> model) {
  if (graph_.operands[checked_index(index)].type != OperandType::Subgraph) {
    throw bad_data("the type of operand {} is not ANEURALNETWORKS_MODEL", index);
  }
  set_source(index, Lifetime::Subgraph, {.model = std::move(model)});
}

void ModelBuilder::set_channels(int32_t index,
                                const ANeuralNetworksSymmPerChannelQuantParams& channels) {
  Operand& operand = graph_.operands[checked_index(index)];
  if (channels.scales == nullptr) throw bad_data("the scales are null");
  // The count is compared first, since a wrong one may exceed the array.
  if (!operand.shape || channels.channelDim >= operand.shape->size() ||
      (*operand.shape)[channels.channelDim] != channels.scaleCount) {
    throw bad_data("operand {} is {}, so it cannot have {} scales along axis {}", index,
                   shape_text(operand.shape), channels.scaleCount, channels.channelDim);
  }
  Operand declared{.type = operand.type, .shape = operand.shape};
  declared.channel_quant = {static_cast<int>(channels.channelDim),
                            {channels.scales, channels.scales + channels.scaleCount}};
  check_declaration(declared);
  operand.channel_quant = std::move(declared.channel_quant);
}

void ModelBuilder::add_operation(int32_t code, std::span<const uint32_t> inputs,
                                 std::span<const uint32_t> outputs) {
  Operation operation{std::string(operation_name(code)), checked_indices(inputs),
                      checked_indices(outputs)};
  std::vector<const Graph*> referenced;
  for (const int index : operation.inputs) {
    const FinishedModel* other = referenced_by(index);
    referenced.push_back(other != nullptr ? &other->model.graphs.front() : nullptr);
  }
  // Control flow passes on operands of any type. They follow its models.
  Operation own = operation;
  const auto is_model = [&](int index) {
    return graph_.operands[index].type == OperandType::Subgraph;
  };
  if (const auto first = std::ranges::find_if(own.inputs, is_model); first != own.inputs.end()) {
    own.inputs.erase(first, own.inputs.end());
    own.outputs.clear();
  }
  if (operation.op != kOemOperation && uses_oem_operand(own)) {
    throw bad_data("{} takes no operand of an OEM type", operation.op);
  }
  check_new_operation(graph_, operation, referenced);
  graph_.operations.push_back(std::move(operation));
}

void ModelBuilder::identify(std::span<const uint32_t> inputs, std::span<const uint32_t> outputs) {
  std::set<int> seen;
  for (const std::span<const uint32_t> list : {inputs, outputs}) {
    for (const int index : checked_indices(list)) {
      if (graph_.operands[index].lifetime != Lifetime::Temporary || !seen.insert(index).second) {
        throw bad_data("operand {} is already an input or an output, or has a value", index);
      }
    }
  }
  graph_.inputs = checked_indices(inputs);
  graph_.outputs = checked_indices(outputs);
  for (const int index : graph_.inputs) graph_.operands[index].lifetime = Lifetime::Input;
  for (const int index : graph_.outputs) graph_.operands[index].lifetime = Lifetime::Output;
}

std::shared_ptr<const FinishedModel> ModelBuilder::finish() && {
  static std::atomic<uint64_t> models_finished;
  auto finished = std::make_shared<FinishedModel>(
      FinishedModel{{.graphs = {Graph()}, .relaxed = relaxed_}, {++models_finished}});
  for (const auto& [index, source] : sources_) {
    Operand& operand = graph_.operands[index];
    if (source.model) operand.graph = import_graphs(*finished, *source.model);
    if (!source.bytes.empty()) operand.data.assign(source.bytes.begin(), source.bytes.end());
    // Its value may have any length, and is never read.
    if (is_oem_scalar(index)) operand.data.resize(info(operand.type).bytes);
  }
  for (const Operation& operation : graph_.operations) {
    finished->supported.push_back(is_supported(operation));
  }
  sort_operations(graph_);
  finished->model.graphs.front() = std::move(graph_);
  finished->unrunnable = static_diagnostics(finished->model);
  for (const auto& [index, source] : sources_) {
    if (source.model && !has_error(finished->unrunnable)) {
      finished->unrunnable = source.model->unrunnable;
    }
  }
  return finished;
}

}  // namespace nnconform::nnapi
