#pragma once

#include <optional>

#include "model/case.h"
#include "suite/sample/recipe.h"

// Cases in which tensors are constants that are usually inputs, or the other way round.
namespace nnconform::usage {

// How an operand compares with the largest of those that it is broadcast against.
enum class Fit : uint8_t { Any, Same, Single, Smaller, Larger };

struct Flip {
  int slot;
  bool last = false;  // Of a variadic slot, of which otherwise the first is meant.
  Fit fit = Fit::Any;
  std::optional<double> value;  // Of all its elements.
};

// Whether the draws give operands of several shapes, which broadcast against each other.
bool broadcasts(const Recipe& recipe);

// The operand gets the lifetime that it usually lacks. If no input is left, the weights become
// inputs.
std::optional<Case> with_one_flipped(const Recipe& recipe, const Flip& flip);
std::optional<Case> with_all_fed(const Recipe& recipe);
// Where a graph needs an input, it has the operation twice: as usual, and on constants.
std::optional<Case> with_all_constant(const Recipe& recipe);

}  // namespace nnconform::usage
