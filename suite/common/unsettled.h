#pragma once

#include <string>

#include "model/case.h"
#include "suite/common/sampling.h"

// Answers that neither NNAPI's documentation nor its CTS gives, as a spec's `unsettled` lists them.
// No draw depends on one, and an example or a variation that does is optional.
namespace nnconform {

// The first condition that the operation is known to meet, or null.
const Unsettled* find_unsettled(const Frame& frame);

// Makes the case optional if an operation of its main graph meets a condition. The model must be
// valid, and each of its inputs bound.
void mark_if_unsettled(Case& test);

inline bool is_unsettled(const Case& test) {
  return test.optional_rule && test.expect == Expectation::Pass;
}

// What to say of an optional case that is not sent.
std::string why_optional(const Case& test);

}  // namespace nnconform
