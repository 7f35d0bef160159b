#pragma once

#include <string>
#include <vector>

#include "harness/causes/census.h"

// Groups the failures of a run by their likely cause, from its results alone.
namespace nnconform::causes {

struct Cause {
  ResultList members;
  std::vector<std::string> ops;  // Where the cause seems to lie.
  size_t smallest;               // One of the members.
  Selector condition;            // With no term if there is none to give.
  size_t failed = 0;             // The members that meet the condition. Most others are graphs.
  size_t passed = 0;             // The cases that meet it, and passed.
};

// Of the failures that the baseline does not expect. The largest comes first.
std::vector<Cause> find_causes(Census& census);

// "fails with op=RELU option.C>32 (41 such cases fail, and none passes)"
std::string condition_text(const Cause& cause);

}  // namespace nnconform::causes
