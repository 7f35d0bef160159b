#pragma once

#include <string>
#include <vector>

#include "harness/shrink/atoms.h"
#include "harness/shrink/shrinker.h"

namespace nnconform {

// When an operation fails, as far as a sample shows.
struct Condition {
  std::vector<Atom> atoms;  // All must hold.
  std::string text;  // "fails only with C above 32 (41 of 43 such cases fail, 0 of 257 others)"

  bool holds(const Traits& traits) const;
};

// Runs random cases of the operation of `small`, which has one step, and some that are like it.
Condition find_condition(const Failing& small, Prober& prober);

}  // namespace nnconform
