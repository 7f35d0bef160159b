// The kernels interpret a model as it is. So a compilation has no work to time, rank or cache, and
// those settings are checked and then have no effect, as NNAPI allows of a hint.
#include "drivers/neuralnetworks/compilation.h"

#include "drivers/neuralnetworks/device.h"
#include "drivers/neuralnetworks/failure.h"

namespace nnconform::nnapi {
namespace {

// Arguments are copied, so a cache line is as good as it gets.
constexpr uint32_t kPreferredBoundary = 64;

void report_boundary(const ANeuralNetworksCompilation* compilation, Port port, uint32_t* bytes) {
  require_pointers(compilation, bytes);
  port.operand(finished_compilation(*compilation)->model());
  *bytes = kPreferredBoundary;
}

ANeuralNetworksCompilation* new_compilation(const ANeuralNetworksModel& model, bool one_device) {
  return new ANeuralNetworksCompilation{
      std::make_shared<Compiled>(Compiled{finished_model(model), one_device})};
}

}  // namespace

void Compiled::require_one_device() const {
  if (!for_one_device) throw bad_data("the compilation was not created for exactly one device");
}

const Compiled& unfinished_compilation(const ANeuralNetworksCompilation& compilation) {
  if (compilation.finished) throw bad_state("the compilation is finished");
  return *compilation.compiled;
}

const std::shared_ptr<const Compiled>& finished_compilation(
    const ANeuralNetworksCompilation& compilation) {
  if (!compilation.finished) throw bad_state("the compilation is not finished");
  if (!compilation.can_run()) throw bad_state("the compilation failed to finish");
  return compilation.compiled;
}

extern "C" {

int ANeuralNetworksCompilation_create(ANeuralNetworksModel* model,
                                      ANeuralNetworksCompilation** compilation) {
  return result_of(__func__, [&] {
    clear_handle(compilation);
    require_pointers(model);
    *compilation = new_compilation(*model, false);
  });
}

int ANeuralNetworksCompilation_createForDevices(ANeuralNetworksModel* model,
                                                const ANeuralNetworksDevice* const* devices,
                                                uint32_t device_count,
                                                ANeuralNetworksCompilation** compilation) {
  return result_of(__func__, [&] {
    clear_handle(compilation);
    require_pointers(model, devices);
    check_devices(devices, device_count);
    *compilation = new_compilation(*model, true);
  });
}

int ANeuralNetworksCompilation_setPreference(ANeuralNetworksCompilation* compilation,
                                             int32_t preference) {
  return result_of(__func__, [&] {
    require_pointers(compilation);
    unfinished_compilation(*compilation);
    if (preference < ANEURALNETWORKS_PREFER_LOW_POWER ||
        preference > ANEURALNETWORKS_PREFER_SUSTAINED_SPEED) {
      throw bad_data("there is no preference {}", preference);
    }
  });
}

int ANeuralNetworksCompilation_setPriority(ANeuralNetworksCompilation* compilation, int priority) {
  return result_of(__func__, [&] {
    require_pointers(compilation);
    unfinished_compilation(*compilation);
    if (priority != ANEURALNETWORKS_PRIORITY_LOW && priority != ANEURALNETWORKS_PRIORITY_MEDIUM &&
        priority != ANEURALNETWORKS_PRIORITY_HIGH) {
      throw bad_data("there is no priority {}", priority);
    }
  });
}

int ANeuralNetworksCompilation_setTimeout(ANeuralNetworksCompilation* compilation,
                                          uint64_t /*nanoseconds*/) {
  return result_of(__func__, [&] {
    require_pointers(compilation);
    unfinished_compilation(*compilation).require_one_device();
  });
}

int ANeuralNetworksCompilation_setCaching(ANeuralNetworksCompilation* compilation,
                                          const char* folder, const uint8_t* token) {
  return result_of(__func__, [&] {
    require_pointers(compilation, folder, token);
    unfinished_compilation(*compilation);
  });
}

int ANeuralNetworksCompilation_finish(ANeuralNetworksCompilation* compilation) {
  return result_of(__func__, [&] {
    require_pointers(compilation);
    unfinished_compilation(*compilation);
    compilation->finished = true;
    if (!compilation->can_run()) throw bad_data("no device supports OEM operations and types");
  });
}

int ANeuralNetworksCompilation_getPreferredMemoryAlignmentForInput(
    const ANeuralNetworksCompilation* compilation, uint32_t index, uint32_t* alignment) {
  return result_of(__func__, [&] {
    report_boundary(compilation, {Side::Input, index}, alignment);
  });
}

int ANeuralNetworksCompilation_getPreferredMemoryAlignmentForOutput(
    const ANeuralNetworksCompilation* compilation, uint32_t index, uint32_t* alignment) {
  return result_of(__func__, [&] {
    report_boundary(compilation, {Side::Output, index}, alignment);
  });
}

int ANeuralNetworksCompilation_getPreferredMemoryPaddingForInput(
    const ANeuralNetworksCompilation* compilation, uint32_t index, uint32_t* padding) {
  return result_of(__func__, [&] { report_boundary(compilation, {Side::Input, index}, padding); });
}

int ANeuralNetworksCompilation_getPreferredMemoryPaddingForOutput(
    const ANeuralNetworksCompilation* compilation, uint32_t index, uint32_t* padding) {
  return result_of(__func__, [&] { report_boundary(compilation, {Side::Output, index}, padding); });
}

void ANeuralNetworksCompilation_free(ANeuralNetworksCompilation* compilation) {
  delete compilation;
}

int ANeuralNetworksBurst_create(ANeuralNetworksCompilation* compilation,
                                ANeuralNetworksBurst** burst) {
  return result_of(__func__, [&] {
    clear_handle(burst);
    require_pointers(compilation);
    *burst = new ANeuralNetworksBurst{finished_compilation(*compilation)};
  });
}

void ANeuralNetworksBurst_free(ANeuralNetworksBurst* burst) { delete burst; }

}  // extern "C"
}  // namespace nnconform::nnapi
