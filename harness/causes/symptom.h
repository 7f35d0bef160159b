#pragma once

#include <string>

#include "harness/runner/result.h"

namespace nnconform::causes {

// How a case failed, without what differs from case to case. Failures that differ in it are never
// grouped.
struct Symptom {
  std::string key;
  bool names_cause = false;  // The engine's words are enough to tell it from other failures.
};

Symptom symptom_of(const Result& result);

// Whether one fault could give both. A wrong answer and an error are two faults.
bool fail_alike(const Verdict& a, const Verdict& b);

}  // namespace nnconform::causes
