#include "drivers/neuralnetworks/support_library.h"

#include "drivers/neuralnetworks/compilation.h"
#include "drivers/neuralnetworks/device.h"
#include "drivers/neuralnetworks/failure.h"

namespace nnconform::nnapi {
namespace {

constexpr Performance kSameAsCpu{1, 1};
constexpr int32_t kPerformanceKinds = 4;

int set_caching_from_fds(ANeuralNetworksCompilation* compilation, const int* model_fds,
                         uint32_t model_count, const int* data_fds, uint32_t data_count,
                         const uint8_t* token) {
  return result_of(__func__, [&] {
    require_pointers(compilation, token);
    require_array(model_fds, model_count);
    require_array(data_fds, data_count);
    unfinished_compilation(*compilation);
  });
}

int get_cache_file_counts(const ANeuralNetworksDevice* device, uint32_t* model, uint32_t* data) {
  return result_of(__func__, [&] {
    require_pointers(model, data);
    *model = *data = 0;
    check_device(device);
  });
}

int get_performance(const ANeuralNetworksDevice* device, int32_t kind, Performance* performance) {
  return result_of(__func__, [&] {
    require_pointers(performance);
    check_device(device);
    if (kind < 0 || kind >= kPerformanceKinds) throw bad_data("there is no kind {}", kind);
    *performance = kSameAsCpu;
  });
}

int for_each_operand_performance(const ANeuralNetworksDevice* device, void* context,
                                 void (*visit)(OperandPerformance, void*)) {
  return result_of(__func__, [&] {
    require_pointers(visit);
    check_device(device);
    for (int32_t type = 0; type < ANEURALNETWORKS_MODEL; ++type) visit({type, kSameAsCpu}, context);
  });
}

int get_extension_count(const ANeuralNetworksDevice* device, uint32_t* count) {
  return result_of(__func__, [&] {
    require_pointers(count);
    check_device(device);
    *count = 0;
  });
}

int get_extension_name(const ANeuralNetworksDevice* device, uint32_t index, const char** name) {
  return result_of(__func__, [&] {
    clear_handle(name);
    check_device(device);
    throw bad_data("there is no extension {}", index);
  });
}

int for_each_extension_type(const ANeuralNetworksDevice* device, uint32_t index, void* /*context*/,
                            void (*visit)(ExtensionOperandType, void*)) {
  return result_of(__func__, [&] {
    require_pointers(visit);
    check_device(device);
    throw bad_data("there is no extension {}", index);
  });
}

#define NNCONFORM_NNAPI_ADDRESS(name) &::ANeuralNetworks##name,
constexpr SupportLibrary kSupportLibrary{
    .feature_level = kFeatureLevel,
    .functions = {NNCONFORM_NNAPI_FUNCTIONS(NNCONFORM_NNAPI_ADDRESS)},
    .set_caching_from_fds = set_caching_from_fds,
    .get_cache_file_counts = get_cache_file_counts,
    .get_performance = get_performance,
    .for_each_operand_performance = for_each_operand_performance,
    .get_extension_count = get_extension_count,
    .get_extension_name = get_extension_name,
    .for_each_extension_type = for_each_extension_type,
    .diagnostics = {},
    .add_compilation_attribute = ::ANeuralNetworksCompilation_addExtensionAttribute,
    .add_execution_attribute = ::ANeuralNetworksExecution_addExtensionAttribute};
#undef NNCONFORM_NNAPI_ADDRESS

}  // namespace
}  // namespace nnconform::nnapi

const nnconform::nnapi::SupportLibrary* ANeuralNetworks_getSLDriverImpl() {
  return &nnconform::nnapi::kSupportLibrary;
}
