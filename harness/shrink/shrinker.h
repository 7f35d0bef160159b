#pragma once

#include <optional>

#include "harness/shrink/prober.h"
#include "harness/shrink/traits.h"

namespace nnconform {

struct Failing {
  Built built;
  Verdict verdict;
};

// A drawn operation with these traits that fails like `failure`, if one of a few does.
std::optional<Failing> imitate(const Traits& traits, const Verdict& failure, Prober& prober);

// The simplest blueprint found that fails in the same way. Only recipes are changed, never
// cases, so every candidate obeys the spec and has its own expected values.
Failing shrink(Failing failing, Prober& prober);

}  // namespace nnconform
