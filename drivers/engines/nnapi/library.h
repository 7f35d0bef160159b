#pragma once

#include <memory>
#include <string>

#include "drivers/engines/common/errors.h"
#include "drivers/neuralnetworks/support_library.h"

namespace nnconform::engines::android {

enum class Api : uint8_t { Any, Ndk, Support };

// The functions of a library with the NNAPI C API. Those that it lacks are null. It is never
// unloaded, since it may have threads.
struct Library : nnapi::Functions {
  // Throws std::runtime_error.
  Library(const std::string& path, Api api);

  // NOLINTNEXTLINE(readability-identifier-naming): a support library lacks it.
  decltype(&::ANeuralNetworksExecution_startCompute) ANeuralNetworksExecution_startCompute =
      nullptr;
};

// Throws std::runtime_error, which names the code, unless it is NO_ERROR.
void check(int code, const char* function);

template <class Function>
Function* present(Function* function, const char* name) {
  if (function == nullptr) throw Unsupported(std::string("the library lacks ") + name);
  return function;
}

// Calls the function ANeuralNetworks<name>. The first gives its result code, the second checks it.
#define NNAPI_TRY(library, name, ...) \
  present((library).ANeuralNetworks##name, "ANeuralNetworks" #name)(__VA_ARGS__)
#define NNAPI_CALL(library, name, ...) \
  check(NNAPI_TRY(library, name, __VA_ARGS__), "ANeuralNetworks" #name)

template <class Object>
using Handle = std::unique_ptr<Object, void (*)(Object*)>;

// Calls ANeuralNetworks<type>_<function>, whose last argument receives a new object.
#define NNAPI_CREATE(library, type, function, ...)                                        \
  [&] {                                                                                   \
    const auto destroy =                                                                  \
        present((library).ANeuralNetworks##type##_free, "ANeuralNetworks" #type "_free"); \
    ANeuralNetworks##type* created = nullptr;                                             \
    NNAPI_CALL(library, type##_##function, __VA_ARGS__ __VA_OPT__(, ) & created);         \
    return Handle<ANeuralNetworks##type>(created, destroy);                               \
  }()

struct Device {
  // With no name, the library must have one device. Throws std::runtime_error, listing them.
  Device(const Library& owner, const std::string& wanted_name);

  const Library& library;
  const ANeuralNetworksDevice* handle = nullptr;
  std::string name;
  std::string version;
  int feature_level = 1;  // From 1 to 8.
};

}  // namespace nnconform::engines::android
