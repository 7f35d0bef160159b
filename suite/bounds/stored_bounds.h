#pragma once

#include <optional>
#include <vector>

#include "suite/bounds/error_analysis.h"
#include "suite/bounds/plan.h"
#include "validator/frame.h"

// Gives the outputs of a one-operation case the bounds of the error analysis.
namespace nnconform {

// Given data was not drawn to keep the worst case small, so an element may be off by no more than
// this share of its output's largest value, unless typical roundings already come to more.
inline constexpr double kLargestShareOfPeak = 1.0 / 16;

// Or a bound for any output.
bool states_its_tolerance(const Case& test);

// The values of an output that is bound to this shape, in the order in which it is stored.
std::vector<double> in_own_layout(const Frame& frame, int slot, const Extents& shape,
                                  const std::vector<double>& nhwc);

// Allows each element the larger of the plan's tolerance and its error, which is a real number.
void set_bound(Case& test, int index, const OperandPlan& plan, std::vector<double> errors);

// The same case with derived bounds around its own expected values. Nothing unless it is one valid
// operation that rounds, and states neither a tolerance nor a bound.
std::optional<Case> with_derived_bounds(const Case& test, Probing probing = Probing::Full);

// Writes out the bounds of a spec's example: the tolerance of its op set if the standard publishes
// one, and otherwise the derived ones.
void set_bounds_of_example(Case& test);

}  // namespace nnconform
