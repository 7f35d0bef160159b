#pragma once

#include <span>
#include <vector>

#include "validator/diagnostic.h"
#include "validator/infer_types.h"

namespace nnconform {

struct PartialValidation {
  Diagnostics diagnostics;
  // By graph and operand, as far as they can be inferred. Empty if the wiring is broken.
  std::vector<std::vector<Shape>> shapes;
};

// Like `validate`, but says nothing of the operations that `infer_types` could not check.
PartialValidation validate_all_but(const Model& model,
                                   std::span<const UncheckedOperation> unchecked);

}  // namespace nnconform
