#pragma once

#include <map>
#include <optional>

#include "suite/bounds/unbiased.h"
#include "suite/sample/sampler.h"

namespace nnconform {

struct Computed {
  Case test;  // Without a name.
  Choices choices;
  bool idle_activation = false;  // It has a fused activation that clips nothing, or everything.
  bool saturates = false;        // A quantized output is clipped by its type, in part.
  std::map<int, UnbiasedElements> unbiased;  // Of each quantized output that may be a step off.
};

// Draws a one-operation case, and gives it the float64 reference's outputs and their error bounds.
// Nothing if the recipe leads to no valid case, or to one with more than one right answer.
std::optional<Computed> compute_case(const Recipe& recipe, std::span<const Given> givens = {});

// The exact results that a case may ask for. What overflows, or has no value, is left to the
// driver.
Range representable_range(const Model& model, OperandType type);

// Whether the expected elements of an output are not all alike.
bool is_varied(const Case& test, int index);

// Whether a driver may compute the row in a 16-bit float.
bool is_half(const TypeRow& row, bool relaxed, Element float32_as);

}  // namespace nnconform
