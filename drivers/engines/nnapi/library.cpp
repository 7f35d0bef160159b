#include "drivers/engines/nnapi/library.h"

#include <dlfcn.h>

#include <algorithm>
#include <array>

namespace nnconform::engines::android {
namespace {

constexpr std::array kResultNames = {"NO_ERROR",
                                     "OUT_OF_MEMORY",
                                     "INCOMPLETE",
                                     "UNEXPECTED_NULL",
                                     "BAD_DATA",
                                     "OP_FAILED",
                                     "BAD_STATE",
                                     "UNMAPPABLE",
                                     "OUTPUT_INSUFFICIENT_SIZE",
                                     "UNAVAILABLE_DEVICE",
                                     "MISSED_DEADLINE_TRANSIENT",
                                     "MISSED_DEADLINE_PERSISTENT",
                                     "RESOURCE_EXHAUSTED_TRANSIENT",
                                     "RESOURCE_EXHAUSTED_PERSISTENT",
                                     "DEAD_OBJECT"};
static_assert(kResultNames.size() == ANEURALNETWORKS_DEAD_OBJECT + 1);

constexpr std::array<int64_t, 8> kLevelCodes = {
    ANEURALNETWORKS_FEATURE_LEVEL_1, ANEURALNETWORKS_FEATURE_LEVEL_2,
    ANEURALNETWORKS_FEATURE_LEVEL_3, ANEURALNETWORKS_FEATURE_LEVEL_4,
    ANEURALNETWORKS_FEATURE_LEVEL_5, ANEURALNETWORKS_FEATURE_LEVEL_6,
    ANEURALNETWORKS_FEATURE_LEVEL_7, ANEURALNETWORKS_FEATURE_LEVEL_8};

int level_of(int64_t code) {
  const auto reached = std::upper_bound(kLevelCodes.begin(), kLevelCodes.end(), code);
  return std::max(1, static_cast<int>(reached - kLevelCodes.begin()));
}

// dlsym also finds the symbols of what a library depends on, such as the system's NNAPI.
bool in_same_file(const void* a, const void* b) {
  Dl_info first{};
  Dl_info second{};
  return dladdr(a, &first) != 0 && dladdr(b, &second) != 0 && first.dli_fbase == second.dli_fbase;
}

const nnapi::Functions& support_functions(const std::string& path, void* entry) {
  if (entry == nullptr) throw std::runtime_error(path + " lacks ANeuralNetworks_getSLDriverImpl");
  const nnapi::SupportLibrary* table =
      reinterpret_cast<decltype(&ANeuralNetworks_getSLDriverImpl)>(entry)();
  if (table == nullptr || table->feature_level < ANEURALNETWORKS_FEATURE_LEVEL_5) {
    throw std::runtime_error(path + " gives no table of feature level 5 or later");
  }
  return table->functions;
}

}  // namespace

Library::Library(const std::string& path, Api api) : Functions{} {
  void* file = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (file == nullptr) throw std::runtime_error(dlerror());
  void* table = dlsym(file, "ANeuralNetworks_getSLDriverImpl");
  const void* exported = dlsym(file, "ANeuralNetworks_getDeviceCount");
  if (api == Api::Support ||
      (api == Api::Any && table != nullptr && !in_same_file(table, exported))) {
    static_cast<Functions&>(*this) = support_functions(path, table);
    return;
  }
  if (exported == nullptr) {
    throw std::runtime_error(path + " lacks ANeuralNetworks_getDeviceCount, so it is not an " +
                             "NNAPI library of feature level 3 or later");
  }
#define NNAPI_LOAD(name)  \
  ANeuralNetworks##name = \
      reinterpret_cast<decltype(ANeuralNetworks##name)>(dlsym(file, "ANeuralNetworks" #name));
  NNCONFORM_NNAPI_FUNCTIONS(NNAPI_LOAD)
  NNAPI_LOAD(Execution_startCompute)
#undef NNAPI_LOAD
}

void check(int code, const char* function) {
  if (code == ANEURALNETWORKS_NO_ERROR) return;
  const bool named = code > 0 && code < std::ssize(kResultNames);
  throw std::runtime_error(std::string(function) + " returned " +
                           (named ? kResultNames[code] : std::to_string(code)));
}

Device::Device(const Library& owner, const std::string& wanted_name) : library(owner) {
  uint32_t count = 0;
  NNAPI_CALL(library, _getDeviceCount, &count);
  std::string names;
  for (uint32_t index = 0; index < count; ++index) {
    ANeuralNetworksDevice* candidate = nullptr;
    const char* candidate_name = "";
    NNAPI_CALL(library, _getDevice, index, &candidate);
    NNAPI_CALL(library, Device_getName, candidate, &candidate_name);
    names += (index > 0 ? ", " : "") + std::string(candidate_name);
    if (wanted_name.empty() ? count == 1 : wanted_name == candidate_name) {
      handle = candidate;
      name = candidate_name;
    }
  }
  if (count == 0) throw std::runtime_error("the library has no device");
  if (handle == nullptr) {
    throw std::runtime_error((wanted_name.empty() ? "name a device with device=NAME"
                                                  : "there is no device '" + wanted_name + "'") +
                             "; the library has: " + names);
  }
  const char* device_version = "";
  int64_t level = 0;
  NNAPI_CALL(library, Device_getVersion, handle, &device_version);
  NNAPI_CALL(library, Device_getFeatureLevel, handle, &level);
  version = device_version;
  feature_level = level_of(level);
}

}  // namespace nnconform::engines::android
