#pragma once

#include <vector>

#include "harness/terms/selector.h"

namespace nnconform {

using Terms = std::vector<Term>;

Terms joined(Terms terms, const Terms& more);

// Patterns that match this result and may match others like it. The plainest come first.
std::vector<Terms> suggestions(const Result& result);

}  // namespace nnconform
