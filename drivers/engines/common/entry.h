// Turns a C++ class into the C functions of a driver, and its exceptions into statuses.
#pragma once

#include <cstdio>
#include <exception>

#include "drivers/engines/common/errors.h"
#include "nnconform/plugin.h"

namespace nnconform::engines {

inline void explain(const std::exception& error, nnc_message* message) {
  std::snprintf(message->text, sizeof message->text, "%s", error.what());
}

// `Expected` gives the status `kExpected`. Any other exception is an error.
template <class Expected, nnc_status kExpected, class Action>
nnc_status status_of(nnc_message* message, const Action& action) {
  try {
    action();
    return NNC_OK;
  } catch (const Expected& error) {
    explain(error, message);
    return kExpected;
  } catch (const std::exception& error) {
    explain(error, message);
    return NNC_ERROR;
  }
}

// For nnc_driver_lower. `listing` returns the text.
template <class Listing>
void write_listing(char* text, size_t size, const Listing& listing) {
  try {
    std::snprintf(text, size, "%s", listing().c_str());
  } catch (const std::exception& error) {
    std::snprintf(text, size, "nothing, since the adapter stopped: %s", error.what());
  }
}

// A driver that is sent valid models only. `Prepared` is constructed from an nnc_model, and has
// `execute(const nnc_request&)`.
template <class Prepared>
constexpr nnc_driver make_driver(const char* name, const char* version, int32_t feature_level) {
  const auto prepare = [](const nnc_model* model, void** prepared, nnc_message* message) {
    return status_of<Unsupported, NNC_UNSUPPORTED>(message,
                                                   [&] { *prepared = new Prepared(*model); });
  };
  const auto execute = [](void* prepared, const nnc_request* request, nnc_message* message) {
    return status_of<Insufficient, NNC_INSUFFICIENT>(
        message, [&] { static_cast<Prepared*>(prepared)->execute(*request); });
  };
  return {.abi_version = NNC_ABI_VERSION,
          .name = name,
          .version = version,
          .feature_level = feature_level,
          .validates = 0,
          .prepare = prepare,
          .execute = execute,
          .release = [](void* prepared) { delete static_cast<Prepared*>(prepared); },
          .two_models = 1};
}

}  // namespace nnconform::engines
