#pragma once

#include <optional>
#include <vector>

#include "model/case.h"

// The first executions of the cases that have two.
namespace nnconform {

// The position of the first output that has an undeclared size of two bytes or more.
std::optional<size_t> output_to_shorten(const Case& test);

// Other inputs that are just as valid: each tensor is reversed, unless that could break a rule.
std::vector<Tensor> decoy_inputs(const Case& test);

}  // namespace nnconform
