#pragma once

#include <string>

#include "harness/shrink/shrinker.h"

namespace nnconform {

// When an operation fails, as far as a sample shows.
struct Condition {
  Selector selector;  // With no term unless it is of one operation.
  // "fails only with op=RELU option.C>32 (41 of 43 such cases fail, 0 of 257 others)"
  std::string text;
};

// Runs random cases of the operation of `small`, which has one step, and some that are like it.
Condition find_condition(const Failing& small, Prober& prober);

}  // namespace nnconform
