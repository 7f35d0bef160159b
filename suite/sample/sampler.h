#pragma once

#include <optional>
#include <vector>

#include "model/case.h"
#include "suite/sample/recipe.h"

namespace nnconform {

// The result of an earlier operation, to be the first input of the one that is drawn.
struct Feed {
  Operand operand;  // Its type and quantization.
  Tensor tensor;
  std::vector<double> error;  // How far each element may be off, as a real number. Or none.
};

struct Drawn {
  Case test;
  Choices choices;
};

// Follows a recipe as far as a valid one-operation model with its inputs. Its outputs have no shape
// or data yet, and a quantized one that the spec leaves free has a scale of kUnfittedScale.
// Nothing if the draws break a rule or a requirement, or make the case too large.
std::optional<Drawn> draw_inputs(const Recipe& recipe, const Feed* feed = nullptr);

inline constexpr float kUnfittedScale = 4096;

}  // namespace nnconform
