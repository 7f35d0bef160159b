#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/case.h"
#include "suite/sample/recipe.h"

namespace nnconform {

// What a graph has settled about an operand before its operation is drawn. The spec draws the rest.
struct Given {
  int slot = 0;
  int member = 0;
  bool present = true;
  Shape shape;
  std::vector<Wide> values;  // As real numbers. A single one fills the tensor.
  std::optional<Range> range;
  // A value of the graph, which an input is. An output takes only its quantization.
  std::optional<Operand> operand;
  Tensor tensor;
};

struct Drawn {
  Case test;
  Choices choices;
};

// Follows a recipe as far as a valid one-operation model with its inputs. Its outputs have no shape
// or data yet, and a quantized one that the spec leaves free has a scale of kUnfittedScale.
// Nothing if the draws break a rule or a requirement, or make the case too large.
std::optional<Drawn> draw_inputs(const Recipe& recipe, std::span<const Given> givens = {});

// Whether the input gets the recipe's `specials`.
bool takes_special_values(const Recipe& recipe, int slot);

inline constexpr float kUnfittedScale = 4096;

}  // namespace nnconform
