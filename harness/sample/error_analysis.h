#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "harness/sample/sampler.h"
#include "validator/frame.h"

// How far a right driver can be from the float64 answer. docs/accuracy.md derives it.
namespace nnconform {

// One vector for each output of a one-operation case, in NHWC order and in real numbers.
using PerOutput = std::vector<std::vector<double>>;

// The outputs before any activation or rounding. Nothing if the execution is refused.
std::optional<PerOutput> exact_outputs(const Case& test);

struct ErrorSources {
  const Frame& frame;
  const Sampling& sampling;
  bool small_integers;                 // The data is that of an exact probe.
  const std::vector<double>& carried;  // The error of each element of the first input, or none.
};

// The absolute error allowed in each of `exact`. Nothing if rounding could change a decision, or
// could overflow.
std::optional<PerOutput> error_bounds(const Case& test, const PerOutput& exact,
                                      const ErrorSources& sources);

}  // namespace nnconform
