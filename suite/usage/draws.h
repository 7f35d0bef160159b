#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "suite/sample/sampler.h"

// What the cases of this folder are made from.
namespace nnconform::usage {

// A tensor that a model may hold as a constant or take as an input.
bool can_be_either(const OpTable& table, int slot);

// Says what the operation is to do, as axes or a new shape do, and is usually a constant.
inline bool is_parameter(const Slot& slot) { return slot.constant && slot.constrained; }

struct TensorOperand {
  int slot;
  int index;
  Extents shape;
  bool is_parameter;
};

// Those of a one-operation case that have a value and `can_be_either`.
std::vector<TensorOperand> tensor_operands(const Case& test);

int64_t tensor_operand_elements(const Case& test);

// Calls `make` on one computed case after another, until it gives a result with tight bounds. Only
// draws that `suits` are computed. The first have an operand of `least_elements` or more.
struct Hunt {
  int64_t least_elements = 0;
  std::function<bool(const Case&)> suits;
  std::function<bool(Case&, const Recipe&, const Choices&)> make;
};
std::optional<Case> hunt(const Recipe& planned, const Hunt& wanted);

// Gives a drawn case whose data has been changed the outputs and bounds of that data. False if it
// then has no single right answer. The spec's `require` is taken as met if `is_as_drawn`.
bool compute_again(Case& test, bool is_as_drawn = false);

}  // namespace nnconform::usage
