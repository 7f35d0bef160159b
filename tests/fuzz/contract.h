#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>

#include "model/model.h"
#include "validator/diagnostic.h"

// Whatever `validate` accepts either runs, with outputs that fit their shapes, or is refused with a
// rule id. See docs/contributing/testing.md.
namespace nnconform::contract {

class Broken : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

struct Outcome {
  enum class Kind : uint8_t { Invalid, Refused, Ran };

  Kind kind;
  Diagnostics diagnostics;
};

// Validates the model, and runs it in both precisions under small limits on size and on loops. The
// outcome is the oracle's. Throws Broken, and lets any other exception through.
Outcome check(const Model& model, std::span<const Tensor> inputs);

}  // namespace nnconform::contract
