#pragma once

#include <optional>

#include "harness/compare/elements.h"

namespace nnconform {

// Compares the operand `index` with the distribution that its spec's `drawn_from` gives. Nothing if
// a right driver could have drawn it.
std::optional<Mismatch> compare_distribution(const Case& test, const ComparedOutput& output,
                                             int index);

}  // namespace nnconform
