#pragma once

#include <optional>
#include <vector>

#include "suite/bounds/error_analysis.h"

// A second implementation of any op that sums, made from its kernel. Where the results are linear
// in an input, the kernel gives each term by itself when the rest of that input is zero.
namespace nnconform {

// Of every output, before any activation, as `exact_outputs` gives them.
struct RunningSums {
  PerOutput rounded;            // Each term and each partial sum is rounded to the precision.
  PerOutput at_worst;           // Each of those roundings is as large as can be, and upward.
  PerOutput without_last_term;  // Exact, but for that. A sum of one term keeps it.
};

// Nothing if the results are not linear in that operand, or none has two terms.
std::optional<RunningSums> running_sums(const Case& test, int operand, Element precision);

}  // namespace nnconform
