// The table of functions through which a vendor's support library offers the NNAPI C API.
#pragma once

#include <array>

#include "nnconform/nnapi.h"

// The NDK's functions that the table holds, in its order, without the prefix ANeuralNetworks.
// clang-format off
#define NNCONFORM_NNAPI_FUNCTIONS(X) \
  X(Burst_create) \
  X(Burst_free) \
  X(Compilation_createForDevices) \
  X(Compilation_finish) \
  X(Compilation_free) \
  X(Compilation_getPreferredMemoryAlignmentForInput) \
  X(Compilation_getPreferredMemoryAlignmentForOutput) \
  X(Compilation_getPreferredMemoryPaddingForInput) \
  X(Compilation_getPreferredMemoryPaddingForOutput) \
  X(Compilation_setCaching) \
  X(Compilation_setPreference) \
  X(Compilation_setPriority) \
  X(Compilation_setTimeout) \
  X(Device_getExtensionSupport) \
  X(Device_getFeatureLevel) \
  X(Device_getName) \
  X(Device_getType) \
  X(Device_getVersion) \
  X(Device_wait) \
  X(Event_createFromSyncFenceFd) \
  X(Event_free) \
  X(Event_getSyncFenceFd) \
  X(Event_wait) \
  X(Execution_burstCompute) \
  X(Execution_compute) \
  X(Execution_create) \
  X(Execution_enableInputAndOutputPadding) \
  X(Execution_free) \
  X(Execution_getDuration) \
  X(Execution_getOutputOperandDimensions) \
  X(Execution_getOutputOperandRank) \
  X(Execution_setInput) \
  X(Execution_setInputFromMemory) \
  X(Execution_setLoopTimeout) \
  X(Execution_setMeasureTiming) \
  X(Execution_setOutput) \
  X(Execution_setOutputFromMemory) \
  X(Execution_setReusable) \
  X(Execution_setTimeout) \
  X(Execution_startComputeWithDependencies) \
  X(MemoryDesc_addInputRole) \
  X(MemoryDesc_addOutputRole) \
  X(MemoryDesc_create) \
  X(MemoryDesc_finish) \
  X(MemoryDesc_free) \
  X(MemoryDesc_setDimensions) \
  X(Memory_copy) \
  X(Memory_createFromAHardwareBuffer) \
  X(Memory_createFromDesc) \
  X(Memory_createFromFd) \
  X(Memory_free) \
  X(Model_addOperand) \
  X(Model_addOperation) \
  X(Model_create) \
  X(Model_finish) \
  X(Model_free) \
  X(Model_getExtensionOperandType) \
  X(Model_getExtensionOperationType) \
  X(Model_getSupportedOperationsForDevices) \
  X(Model_identifyInputsAndOutputs) \
  X(Model_relaxComputationFloat32toFloat16) \
  X(Model_setOperandExtensionData) \
  X(Model_setOperandSymmPerChannelQuantParams) \
  X(Model_setOperandValue) \
  X(Model_setOperandValueFromMemory) \
  X(Model_setOperandValueFromModel) \
  X(_getDefaultLoopTimeout) \
  X(_getDevice) \
  X(_getDeviceCount) \
  X(_getMaximumLoopTimeout) \
  X(_getRuntimeFeatureLevel)
// clang-format on

namespace nnconform::nnapi {

// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming): NNAPI's names.
struct Functions {
#define NNCONFORM_NNAPI_MEMBER(name) decltype(&::ANeuralNetworks##name) ANeuralNetworks##name;
  NNCONFORM_NNAPI_FUNCTIONS(NNCONFORM_NNAPI_MEMBER)
#undef NNCONFORM_NNAPI_MEMBER
};
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

// Relative to the CPU's.
struct Performance {
  float time;
  float power;
};

struct OperandPerformance {
  int32_t type;
  Performance performance;
};

struct ExtensionOperandType {
  uint32_t byte_size;
  uint16_t type;
  bool tensor;
};

struct SupportLibrary {
  int64_t feature_level;
  Functions functions;

  int (*set_caching_from_fds)(ANeuralNetworksCompilation*, const int* model_fds,
                              uint32_t model_count, const int* data_fds, uint32_t data_count,
                              const uint8_t* token);
  int (*get_cache_file_counts)(const ANeuralNetworksDevice*, uint32_t* model, uint32_t* data);
  int (*get_performance)(const ANeuralNetworksDevice*, int32_t kind, Performance*);
  int (*for_each_operand_performance)(const ANeuralNetworksDevice*, void* context,
                                      void (*visit)(OperandPerformance, void*));
  int (*get_extension_count)(const ANeuralNetworksDevice*, uint32_t* count);
  int (*get_extension_name)(const ANeuralNetworksDevice*, uint32_t index, const char** name);
  int (*for_each_extension_type)(const ANeuralNetworksDevice*, uint32_t index, void* context,
                                 void (*visit)(ExtensionOperandType, void*));
  std::array<void (*)(), 26> diagnostics;

  // From feature level 8.
  decltype(&ANeuralNetworksCompilation_addExtensionAttribute) add_compilation_attribute;
  decltype(&ANeuralNetworksExecution_addExtensionAttribute) add_execution_attribute;
};

static_assert(sizeof(OperandPerformance) == 12 && sizeof(ExtensionOperandType) == 8);
static_assert(offsetof(SupportLibrary, functions) == 8);
static_assert(offsetof(SupportLibrary, set_caching_from_fds) == 8 + 71 * sizeof(void*));
static_assert(offsetof(SupportLibrary, add_compilation_attribute) == 8 + 104 * sizeof(void*));

}  // namespace nnconform::nnapi

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const nnconform::nnapi::SupportLibrary* ANeuralNetworks_getSLDriverImpl();
