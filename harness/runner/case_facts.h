#pragma once

#include <string_view>

#include "harness/runner/result.h"
#include "model/case.h"

// Questions about a case. They are safe on any model.
namespace nnconform {

// Options that every operation has, beside those of its spec: the highest rank among its operands,
// and whether one of them has no element.
inline constexpr std::string_view kRankOption = "highest_rank";
inline constexpr std::string_view kEmptyOption = "empty";
// Of an operation that has versions. A case that does not run has this option alone.
inline constexpr std::string_view kVersionOption = "version";

CaseFacts facts_of(const Case& test);

}  // namespace nnconform
