#include "drivers/engines/armnn/network.h"

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>

#include <armnn/TypesUtils.hpp>

#include "drivers/engines/common/listing.h"

namespace nnconform::engines::arm {
namespace {

// Arm NN 20.08 tells a layer's kind only by its class, as in Graph::LayerInGraph<armnn::PadLayer>.
std::string class_of(const armnn::IConnectableLayer& layer) {
  const std::unique_ptr<char, decltype(&std::free)> name(
      abi::__cxa_demangle(typeid(layer).name(), nullptr, nullptr, nullptr), std::free);
  const std::string whole = name ? name.get() : "a layer";
  const size_t start = whole.rfind(':') + 1;
  return whole.substr(start, whole.find('>', start) - start);
}

std::string type_text(const armnn::TensorInfo& info) {
  Extents extents(info.GetNumDimensions());
  for (unsigned axis = 0; axis < extents.size(); ++axis) extents[axis] = info.GetShape()[axis];
  return armnn::GetDataTypeName(info.GetDataType()) + (" " + bracketed(extents));
}

}  // namespace

Network::Network(const nnc_graph& graph)
    : graph_(graph), support_(layer_support()), layers_(Layers::Create()) {}

Value Network::read(const Operand& operand) {
  if (ints_as_floats_.contains(operand.index())) {
    operand.refuse("is an integer tensor that Arm NN holds as floats");
  }
  if (operand.is_constant() && !values_.contains(operand.index())) {
    define(operand, add_constant(constant_of(operand)));
  }
  if (operand.is_graph_input() && !values_.contains(operand.index())) {
    define(operand, add_input(operand));
  }
  return values_.at(operand.index());
}

void Network::define(const Operand& operand, Value value) { values_[operand.index()] = value; }

void Network::define_int_as_float(const Operand& operand, Value value) {
  ints_as_floats_[operand.index()] = value;
}

std::vector<Value> Network::connect(armnn::IConnectableLayer* layer,
                                    const std::vector<Value>& inputs,
                                    const std::vector<armnn::TensorInfo>& outputs) {
  for (unsigned i = 0; i < inputs.size(); ++i) inputs[i]->Connect(layer->GetInputSlot(i));
  std::vector<Value> results(outputs.size());
  for (unsigned i = 0; i < outputs.size(); ++i) {
    results[i] = &layer->GetOutputSlot(i);
    results[i]->SetTensorInfo(outputs[i]);
  }
  connections_.push_back({layer, inputs, results});
  return results;
}

std::string Network::listing() const {
  std::map<Value, size_t> numbers;
  const auto name_of = [&](Value value) {
    return "t" + std::to_string(numbers.try_emplace(value, numbers.size()).first->second);
  };
  const auto declared = [&](Value value) {
    return name_of(value) + " " + type_text(info_of(value));
  };
  std::string text;
  for (const auto& [layer, inputs, results] : connections_) {
    if (!text.empty()) text += "\n";
    if (!results.empty()) text += joined(results, declared) + " = ";
    text += class_of(*layer) + "(" + joined(inputs, name_of) + ")";
  }
  return text;
}

std::vector<Binding> Network::add_outputs() {
  std::vector<Binding> outputs;
  for (size_t i = 0; i < graph_.output_count; ++i) {
    const auto id = static_cast<armnn::LayerBindingId>(i);
    const bool float_to_int = ints_as_floats_.contains(graph_.outputs[i]);
    Value value = (float_to_int ? ints_as_floats_ : values_).at(graph_.outputs[i]);
    require(&Support::IsOutputSupported, info_of(value));
    connect(layers_->AddOutputLayer(id), {value}, {});
    outputs.push_back({id, info_of(value), float_to_int});
  }
  return outputs;
}

void Network::refuse(std::string reason) {
  std::ranges::replace(reason, '\n', ' ');
  reason.erase(reason.find_last_not_of(' ') + 1);
  throw Unsupported(std::string(kBackend) + " refuses it" + (reason.empty() ? "" : ": " + reason));
}

Value Network::add_constant(const armnn::ConstTensor& tensor) {
  require(&Support::IsConstantSupported, tensor.GetInfo());
  return connect(layers_->AddConstantLayer(tensor), {}, {tensor.GetInfo()})[0];
}

Value Network::add_input(const Operand& operand) {
  const std::span listed(graph_.inputs, graph_.input_count);
  const auto id = static_cast<armnn::LayerBindingId>(std::ranges::find(listed, operand.index()) -
                                                     listed.begin());
  const armnn::TensorInfo info = info_of(operand);
  require(&Support::IsInputSupported, info);
  inputs_.push_back({id, info});
  return connect(layers_->AddInputLayer(id), {}, {info})[0];
}

}  // namespace nnconform::engines::arm
