// The plug-in's entry point: loads translated models into Arm NN's runtime and runs them.
#include <cstring>
#include <utility>

#include <armnn/IRuntime.hpp>

#include "drivers/engines/armnn/translations.h"
#include "drivers/engines/common/entry.h"

namespace nnconform::engines::arm {
namespace {

constexpr int32_t kFeatureLevel = 8;

armnn::IRuntime* create_runtime() {
  armnn::IRuntime::CreationOptions options;
  // The path built into Debian's library is not where the backend is installed.
  options.m_DynamicBackendsPath = NNCONFORM_ARMNN_BACKENDS;
  armnn::IRuntimePtr created = armnn::IRuntime::Create(options);
  if (!created->GetDeviceSpec().GetSupportedBackends().contains(kBackend)) {
    throw std::runtime_error("Arm NN found no CpuRef backend in " NNCONFORM_ARMNN_BACKENDS);
  }
  return created.release();
}

// It is never destroyed, as it depends on static objects in Arm NN's libraries.
armnn::IRuntime& runtime() {
  static armnn::IRuntime* const instance = create_runtime();
  return *instance;
}

armnn::IOptimizedNetworkPtr optimize(const Layers& layers, bool in_float16) {
  std::vector<std::string> messages;
  armnn::IOptimizedNetworkPtr optimized =
      armnn::Optimize(layers, {kBackend}, runtime().GetDeviceSpec(), optimizer_options(in_float16),
                      armnn::Optional<std::vector<std::string>&>(messages));
  if (optimized) return optimized;
  // Not every layer has a float16 form, and a relaxed model need not use one.
  if (in_float16) return optimize(layers, false);
  std::string error = "Arm NN did not optimize the network.";
  for (const std::string& message : messages) error += " " + message;
  throw std::runtime_error(error);
}

armnn::NetworkId load(armnn::IOptimizedNetworkPtr optimized) {
  armnn::NetworkId id = 0;
  std::string error;
  if (runtime().LoadNetwork(id, std::move(optimized), error) != armnn::Status::Success) {
    throw std::runtime_error(error);
  }
  return id;
}

armnn::ConstTensor input_tensor(const Binding& binding, const nnc_input& input) {
  if (input.absent != 0 || input.size != binding.info.GetNumBytes()) {
    throw std::invalid_argument("input " + std::to_string(binding.id) + " has the wrong size");
  }
  return const_tensor(binding.info, input.data);
}

armnn::Tensor output_tensor(const Binding& binding, const nnc_output& output) {
  if (output.capacity < binding.info.GetNumBytes()) {
    throw Insufficient("output " + std::to_string(binding.id) + " is too small");
  }
  return {binding.info, output.data};
}

void store_floats_as_ints(void* data, size_t count) {
  std::vector<float> floats(count);
  std::memcpy(floats.data(), data, count * sizeof(float));
  const std::vector<int32_t> ints(floats.begin(), floats.end());
  std::memcpy(data, ints.data(), count * sizeof(int32_t));
}

// Returns the outputs.
std::vector<Binding> translate_all(Network& net, const nnc_graph& graph) {
  for (const Operation& op : needed_operations(graph)) translate(net, op);
  return net.add_outputs();
}

class LoadedModel {
 public:
  explicit LoadedModel(const nnc_model& model) {
    Network net(model.graphs[0]);
    outputs_ = translate_all(net, model.graphs[0]);
    inputs_ = net.inputs();
    // Support is claimed from here on: whatever the engine throws is an error.
    id_ = load(optimize(net.layers(), model.relaxed != 0));
  }
  LoadedModel(const LoadedModel&) = delete;
  LoadedModel& operator=(const LoadedModel&) = delete;
  ~LoadedModel() { runtime_.UnloadNetwork(id_); }

  void execute(const nnc_request& request) const {
    armnn::InputTensors inputs;
    for (const Binding& input : inputs_) {
      inputs.emplace_back(input.id, input_tensor(input, request.inputs[input.id]));
    }
    armnn::OutputTensors outputs;
    for (const Binding& output : outputs_) {
      outputs.emplace_back(output.id, output_tensor(output, request.outputs[output.id]));
    }
    if (runtime().EnqueueWorkload(id_, inputs, outputs) != armnn::Status::Success) {
      throw std::runtime_error("Arm NN failed to run the network");
    }
    for (const auto& [id, info, float_to_int] : outputs_) {
      if (float_to_int) store_floats_as_ints(request.outputs[id].data, info.GetNumElements());
    }
  }

 private:
  std::vector<Binding> inputs_;
  std::vector<Binding> outputs_;
  armnn::IRuntime& runtime_ = runtime();
  armnn::NetworkId id_ = 0;
};

constexpr nnc_driver kDriver = make_driver<LoadedModel>("armnn", kRelease, kFeatureLevel);

}  // namespace
}  // namespace nnconform::engines::arm

const nnc_driver* nnc_driver_open(const nnc_option* /*options*/, size_t option_count,
                                  nnc_message* message) {
  try {
    if (option_count > 0) throw std::invalid_argument("the Arm NN driver takes no options");
    nnconform::engines::arm::runtime();
    return &nnconform::engines::arm::kDriver;
  } catch (const std::exception& error) {
    nnconform::engines::explain(error, message);
    return nullptr;
  }
}

void nnc_driver_lower(const nnc_model* model, char* text, size_t size) {
  namespace arm = nnconform::engines::arm;
  nnconform::engines::write_listing(text, size, [&] {
    arm::Network net(model->graphs[0]);
    arm::translate_all(net, model->graphs[0]);
    return net.listing();
  });
}
