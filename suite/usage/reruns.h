#pragma once

#include <optional>

#include "model/case.h"
#include "suite/sample/recipe.h"

// Cases that execute one prepared model several times, or two models in turn.
namespace nnconform::usage {

// The weights are inputs too. All inputs change, and then only some of them.
std::optional<Case> rerun_on_other_data(const Recipe& recipe);
// The weights stay constants. Extents trade places, grow and shrink, and change one at a time.
std::optional<Case> rerun_on_other_shapes(const Recipe& recipe);
// Empty, full, empty and full.
std::optional<Case> rerun_after_empty(const Recipe& recipe);
// Every tensor is an input, and whatever the model then leaves open is drawn anew each time.
std::optional<Case> rerun_on_other_operands(const Recipe& recipe);

// The second model differs only in its constants, which are all operands but the first.
std::optional<Case> beside_other_weights(const Recipe& recipe);
// The second model takes inputs of the same shapes, and has other options and quantization.
std::optional<Case> beside_other_options(const Recipe& recipe);

}  // namespace nnconform::usage
