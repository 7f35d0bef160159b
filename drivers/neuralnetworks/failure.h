// Inside the library a refusal is an exception. Each entry point turns it into a result code.
#pragma once

#include <cstdio>
#include <new>
#include <stdexcept>
#include <string>

#include <fmt/core.h>

#include "nnconform/nnapi.h"

namespace nnconform::nnapi {

class Failure : public std::runtime_error {
 public:
  Failure(ResultCode result, const std::string& cause) : runtime_error(cause), code(result) {}

  ResultCode code;
};

template <class... Args>
Failure bad_data(fmt::format_string<Args...> cause, Args&&... args) {
  return {ANEURALNETWORKS_BAD_DATA, fmt::format(cause, std::forward<Args>(args)...)};
}

inline Failure bad_state(const std::string& cause) { return {ANEURALNETWORKS_BAD_STATE, cause}; }

template <class... Pointers>
void require_pointers(Pointers*... pointers) {
  if (((pointers == nullptr) || ...)) {
    throw Failure(ANEURALNETWORKS_UNEXPECTED_NULL, "a pointer that is required is null");
  }
}

// For an array that may be null if it is empty.
template <class Item>
void require_array(const Item* items, size_t count) {
  if (count > 0) require_pointers(items);
}

// What a function creates is null unless it succeeds.
template <class Handle>
void clear_handle(Handle** created) {
  require_pointers(created);
  *created = nullptr;
}

// The cause of a failure goes to standard error, where Android would log it.
template <class Action>
int result_of(const char* function, const Action& action) noexcept {
  const auto report = [&](ResultCode code, const char* cause) {
    std::fprintf(stderr, "%s: %s\n", function, cause);
    return code;
  };
  try {
    action();
    return ANEURALNETWORKS_NO_ERROR;
  } catch (const Failure& failure) {
    return report(failure.code, failure.what());
  } catch (const std::bad_alloc&) {
    return report(ANEURALNETWORKS_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return report(ANEURALNETWORKS_OP_FAILED, error.what());
  }
}

}  // namespace nnconform::nnapi
