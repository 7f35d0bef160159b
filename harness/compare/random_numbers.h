#pragma once

#include <optional>
#include <span>

#include "harness/compare/elements.h"

// Each compares an output that is not empty with a distribution, and gives nothing if a right
// driver could have drawn it. `roundoff` is that of the driver's arithmetic.
namespace nnconform {

std::optional<Mismatch> compare_normal(const ComparedOutput& output, double mean, double deviation,
                                       double roundoff);

std::optional<Mismatch> compare_uniform(const ComparedOutput& output, double low, double high,
                                        double roundoff);

// Each element is 1 with its probability, and otherwise 0. With no probabilities, it is either.
std::optional<Mismatch> compare_bernoulli(const ComparedOutput& output,
                                          std::span<const double> probabilities, double roundoff);

}  // namespace nnconform
