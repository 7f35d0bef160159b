#pragma once

#include <optional>
#include <vector>

#include "model/case.h"
#include "validator/table.h"

namespace nnconform {

// How one operand is compared. The other fields name operands of the main graph.
struct OperandPlan {
  Compare compare = Compare::Exact;
  Tolerance tolerance;  // In stored units.
  double roundoff = 0;  // Of a float that is rounded.
  std::optional<int> unordered_within;
  std::optional<int> counted_by;
  std::optional<int> drawn_from;
  bool rounds_any_way = false;  // Its op has no computed cases, so only an offset counts as bias.
};

// A plan for each operand of the main graph, from the spec of the operation that writes it and
// from what fed that operation. The graph's wiring must be valid.
std::vector<OperandPlan> plan_comparison(const Case& test);

// For each element of an expected output: its bound, or else the plan's tolerance.
std::vector<double> allowed_errors(const Case& test, int index, const OperandPlan& plan);

}  // namespace nnconform
