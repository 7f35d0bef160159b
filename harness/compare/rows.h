#pragma once

#include <map>

#include "harness/compare/elements.h"

namespace nnconform {

// Where rows may come in any order, reorders the actual ones to match the expected ones as far as
// they can, keeping each row together across outputs. Marks rows past a count as unspecified.
// The key is the operand index.
void align_rows(std::map<int, ComparedOutput>& outputs);

}  // namespace nnconform
