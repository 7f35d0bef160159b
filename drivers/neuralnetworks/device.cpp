#include "drivers/neuralnetworks/device.h"

#include <algorithm>

#include "drivers/neuralnetworks/failure.h"
#include "model/model.h"

namespace nnconform::nnapi {
namespace {

static_assert(kFeatureLevel % 1000 == kHighestFeatureLevel);

ANeuralNetworksDevice the_device{"nnconform-reference", NNCONFORM_VERSION};

}  // namespace

void check_device(const ANeuralNetworksDevice* device) {
  require_pointers(device);
  if (device != &the_device) throw bad_data("the device is not one of this library's");
}

void check_devices(const ANeuralNetworksDevice* const* devices, uint32_t count) {
  if (count == 0) throw bad_data("the list of devices is empty");
  std::for_each(devices, devices + count, check_device);
  if (count > 1) throw bad_data("the list of devices has a duplicate");
}

// With C linkage, each of these defines the function that the header declares.
extern "C" {

int64_t ANeuralNetworks_getRuntimeFeatureLevel() { return kFeatureLevel; }

int ANeuralNetworks_getDeviceCount(uint32_t* count) {
  return result_of(__func__, [&] {
    require_pointers(count);
    *count = 1;
  });
}

int ANeuralNetworks_getDevice(uint32_t index, ANeuralNetworksDevice** device) {
  return result_of(__func__, [&] {
    clear_handle(device);
    if (index != 0) throw bad_data("there is no device {}: the library has 1", index);
    *device = &the_device;
  });
}

int ANeuralNetworksDevice_getName(const ANeuralNetworksDevice* device, const char** name) {
  return result_of(__func__, [&] {
    require_pointers(name);
    check_device(device);
    *name = device->name;
  });
}

int ANeuralNetworksDevice_getType(const ANeuralNetworksDevice* device, int32_t* type) {
  return result_of(__func__, [&] {
    require_pointers(type);
    check_device(device);
    *type = ANEURALNETWORKS_DEVICE_CPU;
  });
}

int ANeuralNetworksDevice_getVersion(const ANeuralNetworksDevice* device, const char** version) {
  return result_of(__func__, [&] {
    require_pointers(version);
    check_device(device);
    *version = device->version;
  });
}

int ANeuralNetworksDevice_getFeatureLevel(const ANeuralNetworksDevice* device, int64_t* level) {
  return result_of(__func__, [&] {
    require_pointers(level);
    check_device(device);
    *level = kFeatureLevel;
  });
}

int ANeuralNetworksDevice_wait(const ANeuralNetworksDevice* device) {
  return result_of(__func__, [&] { check_device(device); });
}

}  // extern "C"
}  // namespace nnconform::nnapi
