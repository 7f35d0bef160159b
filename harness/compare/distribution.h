#pragma once

#include <optional>

#include "harness/compare/elements.h"

namespace nnconform {

// Compares how often each class was drawn, in an output of shape [batches, draws], with its
// probability. Nothing if every gap is small enough.
std::optional<Mismatch> compare_distribution(const Case& test, const ComparedOutput& output);

}  // namespace nnconform
