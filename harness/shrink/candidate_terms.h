#pragma once

#include <vector>

#include "harness/shrink/traits.h"

namespace nnconform {

// Terms that hold for `subject`, the more readable first. `failed` suggests their limits.
std::vector<Term> candidate_terms(const Traits& subject, const std::vector<Traits>& failed);

}  // namespace nnconform
