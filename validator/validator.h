#pragma once

#include <vector>

#include "model/model.h"
#include "validator/diagnostic.h"

namespace nnconform {

struct Validation {
  Diagnostics diagnostics;

  // These two are meaningful for a valid model only.
  int feature_level = 1;      // The lowest NNAPI feature level that allows it.
  std::vector<Shape> shapes;  // Of the main graph's operands, as far as they can be inferred.

  bool valid() const { return !has_error(diagnostics); }
};

// Reports everything that can be known without running the model. Safe on any model.
Validation validate(const Model& model);

}  // namespace nnconform
