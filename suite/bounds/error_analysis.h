#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "model/case.h"
#include "suite/common/sampling.h"
#include "validator/frame.h"

// How far a right driver can be from the float64 answer. docs/concepts/error-bounds.md derives it.
namespace nnconform {

// One vector for each output of a one-operation case, in NHWC order and in real numbers.
using PerOutput = std::vector<std::vector<double>>;

// The outputs before any activation or rounding. Nothing if the execution is refused.
std::optional<PerOutput> exact_outputs(const Case& test);

// The largest finite magnitude.
double peak_of(const std::vector<double>& values);

// Data that is given cannot be drawn again, and its author vouches that it has one answer. So
// neither a close call nor a sum that could overflow rules it out.
enum class Estimate : uint8_t {
  WorstForDrawnData,
  WorstForGivenData,
  TypicalForGivenData,  // What roundings that partly cancel come to, with no `extra`.
};

// Finding how far the inputs' roundings move a result takes a dozen runs of the kernel. Without
// them a bound is smaller, so it can show that an answer is right, but not that it is wrong.
enum class Probing : uint8_t { Full, None };

struct ErrorSources {
  const Frame& frame;
  const Sampling& sampling;
  bool small_integers;  // The data is that of an exact probe.
  Estimate estimate = Estimate::WorstForDrawnData;
  Probing probing = Probing::Full;
};

// The absolute error allowed in each of `exact`. Nothing if rounding could change a decision, or
// could overflow.
std::optional<PerOutput> error_bounds(const Case& test, const PerOutput& exact,
                                      const ErrorSources& sources);

}  // namespace nnconform
