// The entry points for what this library lacks: Android's buffers and fences, and extensions.
#include "drivers/neuralnetworks/device.h"
#include "drivers/neuralnetworks/execution_state.h"

namespace nnconform::nnapi {
namespace {

Failure no_extension(const char* name) { return bad_data("no device has the extension {}", name); }

}  // namespace

extern "C" {

int ANeuralNetworksMemory_createFromAHardwareBuffer(const AHardwareBuffer* buffer,
                                                    ANeuralNetworksMemory** memory) {
  return result_of(__func__, [&] {
    clear_handle(memory);
    require_pointers(buffer);
    throw Failure(ANEURALNETWORKS_UNMAPPABLE, "only Android has hardware buffers");
  });
}

int ANeuralNetworksEvent_createFromSyncFenceFd(int /*fd*/, ANeuralNetworksEvent** event) {
  return result_of(__func__, [&] {
    clear_handle(event);
    throw bad_data("only Android has sync fences");
  });
}

int ANeuralNetworksEvent_getSyncFenceFd(const ANeuralNetworksEvent* event, int* fd) {
  return result_of(__func__, [&] {
    require_pointers(fd);
    *fd = -1;
    require_pointers(event);
    throw bad_data("the event is not backed by a sync fence");
  });
}

int ANeuralNetworksDevice_getExtensionSupport(const ANeuralNetworksDevice* device,
                                              const char* extension, bool* supported) {
  return result_of(__func__, [&] {
    require_pointers(extension, supported);
    check_device(device);
    *supported = false;
  });
}

int ANeuralNetworksModel_getExtensionOperandType(ANeuralNetworksModel* model, const char* extension,
                                                 uint16_t /*code*/, int32_t* type) {
  return result_of(__func__, [&] {
    require_pointers(model, extension, type);
    throw no_extension(extension);
  });
}

int ANeuralNetworksModel_getExtensionOperationType(ANeuralNetworksModel* model,
                                                   const char* extension, uint16_t /*code*/,
                                                   ANeuralNetworksOperationType* type) {
  return result_of(__func__, [&] {
    require_pointers(model, extension, type);
    throw no_extension(extension);
  });
}

int ANeuralNetworksModel_setOperandExtensionData(ANeuralNetworksModel* model, int32_t index,
                                                 const void* data, size_t length) {
  return result_of(__func__, [&] {
    require_pointers(model);
    require_array(data, length);
    unfinished_model(*model);
    throw bad_data("operand {} is not of an extension's type", index);
  });
}

int ANeuralNetworksCompilation_addExtensionAttribute(ANeuralNetworksCompilation* compilation,
                                                     const char* extension, uint16_t /*code*/,
                                                     const void* data, size_t length) {
  return result_of(__func__, [&] {
    require_pointers(compilation, extension);
    require_array(data, length);
    unfinished_compilation(*compilation);
    throw no_extension(extension);
  });
}

int ANeuralNetworksExecution_addExtensionAttribute(ANeuralNetworksExecution* execution,
                                                   const char* extension, uint16_t /*code*/,
                                                   const void* data, size_t length) {
  return result_of(__func__, [&] {
    require_pointers(execution, extension);
    require_array(data, length);
    execution->state->edit();
    throw no_extension(extension);
  });
}

}  // extern "C"
}  // namespace nnconform::nnapi
