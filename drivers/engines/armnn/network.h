// An Arm NN network under construction, and the layer that gives each operand its value.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <armnn/Descriptors.hpp>
#include <armnn/INetwork.hpp>

#include "drivers/engines/armnn/tensors.h"

namespace nnconform::engines::arm {

using Layers = armnn::INetwork;

// One result of a layer.
using Value = armnn::IOutputSlot*;

inline const armnn::TensorInfo& info_of(Value value) { return value->GetTensorInfo(); }

// Ties a layer to the graph input or output at the position `id`.
struct Binding {
  armnn::LayerBindingId id;
  armnn::TensorInfo info;
  bool float_to_int = false;  // See Network::define_int_as_float.
};

class Network {
 public:
  explicit Network(const nnc_graph& graph);

  // Adds a layer for a constant or a graph input when it is first read.
  Value read(const Operand& operand);
  void define(const Operand& operand, Value value);
  // For an integer operand that the engine delivers as whole float32 numbers. It has no layer to
  // convert them, so they can leave the graph, but no operation can read them.
  void define_int_as_float(const Operand& operand, Value value);

  // Copies the tensor.
  Value add_constant(const armnn::ConstTensor& tensor);

  // Throws Unsupported, with the engine's reason, if an Is...Supported function says no.
  template <class Query, class... Arguments>
  void require(Query query, const Arguments&... arguments) const {
    std::string reason;
    if (!((*support_).*query)(arguments..., Reason(reason))) refuse(reason);
  }

  // Connects a layer that has just been added, and returns its results.
  std::vector<Value> connect(armnn::IConnectableLayer* layer, const std::vector<Value>& inputs,
                             const std::vector<armnn::TensorInfo>& outputs);

  // Asks for, adds and connects a layer with one input. Not every layer has a descriptor.
  template <class Query, class Add, class... Descriptor>
  Value unary(Query query, Add add, Value input, const armnn::TensorInfo& output,
              const Descriptor&... descriptor) {
    require(query, info_of(input), output, descriptor...);
    return connect((layers().*add)(descriptor..., nullptr), {input}, {output})[0];
  }

  // The same, with two inputs.
  template <class Query, class Add, class... Descriptor>
  Value binary(Query query, Add add, Value first, Value second, const armnn::TensorInfo& output,
               const Descriptor&... descriptor) {
    require(query, info_of(first), info_of(second), output, descriptor...);
    return connect((layers().*add)(descriptor..., nullptr), {first, second}, {output})[0];
  }

  Layers& layers() { return *layers_; }
  // The graph inputs that have been read.
  const std::vector<Binding>& inputs() const { return inputs_; }
  // Completes the network.
  std::vector<Binding> add_outputs();
  // The layers, a line each, as they are before Arm NN optimizes them.
  std::string listing() const;

 private:
  struct Connection {
    const armnn::IConnectableLayer* layer;
    std::vector<Value> inputs;
    std::vector<Value> results;
  };

  [[noreturn]] static void refuse(std::string reason);
  Value add_input(const Operand& operand);

  const nnc_graph& graph_;
  std::shared_ptr<Support> support_;
  armnn::INetworkPtr layers_;
  std::map<int32_t, Value> values_;
  std::map<int32_t, Value> ints_as_floats_;
  std::vector<Binding> inputs_;
  std::vector<Connection> connections_;
};

}  // namespace nnconform::engines::arm
