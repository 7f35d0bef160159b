#include <algorithm>
#include <utility>

#include "drivers/neuralnetworks/device.h"
#include "drivers/neuralnetworks/failure.h"
#include "drivers/neuralnetworks/model_builder.h"

namespace nnconform::nnapi {

ModelBuilder& unfinished_model(ANeuralNetworksModel& model) {
  if (model.builder) return *model.builder;
  throw bad_state(model.finished ? "the model is finished" : "the model failed to finish");
}

const std::shared_ptr<const FinishedModel>& finished_model(const ANeuralNetworksModel& model) {
  if (model.finished) return model.finished;
  throw bad_state(model.builder ? "the model is not finished" : "the model failed to finish");
}

extern "C" {

int ANeuralNetworksModel_create(ANeuralNetworksModel** model) {
  return result_of(__func__, [&] {
    clear_handle(model);
    *model = new ANeuralNetworksModel;
  });
}

int ANeuralNetworksModel_addOperand(ANeuralNetworksModel* model,
                                    const ANeuralNetworksOperandType* type) {
  return result_of(__func__, [&] {
    require_pointers(model, type);
    unfinished_model(*model).add_operand(*type);
  });
}

int ANeuralNetworksModel_setOperandValue(ANeuralNetworksModel* model, int32_t index,
                                         const void* buffer, size_t length) {
  return result_of(__func__, [&] {
    require_pointers(model);
    require_array(buffer, length);
    ModelBuilder& builder = unfinished_model(*model);
    if (buffer == nullptr) return builder.omit(index);
    builder.set_value(index, {static_cast<const std::byte*>(buffer), length});
  });
}

int ANeuralNetworksModel_setOperandValueFromMemory(ANeuralNetworksModel* model, int32_t index,
                                                   const ANeuralNetworksMemory* memory,
                                                   size_t offset, size_t length) {
  return result_of(__func__, [&] {
    require_pointers(model, memory);
    unfinished_model(*model).set_value(index, *memory, offset, length);
  });
}

int ANeuralNetworksModel_setOperandValueFromModel(ANeuralNetworksModel* model, int32_t index,
                                                  const ANeuralNetworksModel* value) {
  return result_of(__func__, [&] {
    require_pointers(model, value);
    unfinished_model(*model).set_reference(index, finished_model(*value));
  });
}

int ANeuralNetworksModel_setOperandSymmPerChannelQuantParams(
    ANeuralNetworksModel* model, int32_t index,
    const ANeuralNetworksSymmPerChannelQuantParams* channels) {
  return result_of(__func__, [&] {
    require_pointers(model, channels);
    unfinished_model(*model).set_channels(index, *channels);
  });
}

int ANeuralNetworksModel_addOperation(ANeuralNetworksModel* model,
                                      ANeuralNetworksOperationType type, uint32_t input_count,
                                      const uint32_t* inputs, uint32_t output_count,
                                      const uint32_t* outputs) {
  return result_of(__func__, [&] {
    require_pointers(model, inputs, outputs);
    unfinished_model(*model).add_operation(type, {inputs, input_count}, {outputs, output_count});
  });
}

int ANeuralNetworksModel_identifyInputsAndOutputs(ANeuralNetworksModel* model, uint32_t input_count,
                                                  const uint32_t* inputs, uint32_t output_count,
                                                  const uint32_t* outputs) {
  return result_of(__func__, [&] {
    require_pointers(model, inputs, outputs);
    unfinished_model(*model).identify({inputs, input_count}, {outputs, output_count});
  });
}

int ANeuralNetworksModel_relaxComputationFloat32toFloat16(ANeuralNetworksModel* model, bool allow) {
  return result_of(__func__, [&] {
    require_pointers(model);
    unfinished_model(*model).relax(allow);
  });
}

int ANeuralNetworksModel_finish(ANeuralNetworksModel* model) {
  return result_of(__func__, [&] {
    require_pointers(model);
    ModelBuilder builder = std::move(unfinished_model(*model));
    model->builder.reset();
    model->finished = std::move(builder).finish();
  });
}

int ANeuralNetworksModel_getSupportedOperationsForDevices(
    const ANeuralNetworksModel* model, const ANeuralNetworksDevice* const* devices,
    uint32_t device_count, bool* supported) {
  return result_of(__func__, [&] {
    require_pointers(model, devices, supported);
    const FinishedModel& finished = *finished_model(*model);
    check_devices(devices, device_count);
    std::copy(finished.supported.begin(), finished.supported.end(), supported);
  });
}

void ANeuralNetworksModel_free(ANeuralNetworksModel* model) { delete model; }

}  // extern "C"
}  // namespace nnconform::nnapi
