#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "library/call.h"

// The reference kernels, the rules and the error bounds, for one call of an operation. Each
// function is safe from any thread, and throws InvalidCall for a call that it cannot make.
namespace nnconform::library {

// The outputs, computed in double and then rounded to their types.
std::vector<Array> reference(const Call& call);

// The rules that the call breaks, with no kernel run. It throws only if the arguments cannot be
// read as the operation's operands at all.
Diagnostics validate(const Call& call);

struct Conformance {
  enum class Status : uint8_t {
    Pass,
    Fail,
    Undecided,  // The outputs differ, but the standard gives these inputs no one answer.
  };

  Status status = Status::Pass;
  std::string message;  // Empty for a pass.

  explicit operator bool() const { return status == Status::Pass; }
};

inline std::ostream& operator<<(std::ostream& stream, const Conformance& conformance) {
  return stream << (conformance ? "it conforms" : conformance.message);
}

// What your kernel gave for each output. One that is nullopt is not compared.
using Actual = std::vector<std::optional<Array>>;

// Whether each element is within the error that a right kernel may have.
Conformance compare(const Actual& actual, const Call& call);

}  // namespace nnconform::library
