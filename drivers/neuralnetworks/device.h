#pragma once

#include "nnconform/nnapi.h"

struct ANeuralNetworksDevice {
  const char* name;
  const char* version;
};

namespace nnconform::nnapi {

inline constexpr int64_t kFeatureLevel = ANEURALNETWORKS_FEATURE_LEVEL_8;

// Throws unless the device is ours.
void check_device(const ANeuralNetworksDevice* device);

// Throws unless the list is our one device.
void check_devices(const ANeuralNetworksDevice* const* devices, uint32_t count);

}  // namespace nnconform::nnapi
