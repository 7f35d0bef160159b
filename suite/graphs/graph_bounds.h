#pragma once

#include <vector>

#include "model/case.h"

namespace nnconform {

// Widens the bounds of these outputs of a valid graph by how far its operations' errors can spread.
// False if the result would be no fair test: rounding could change a shape or leave a domain, or a
// wrong answer could pass.
bool bound_graph(Case& test, const std::vector<int>& outputs);

// Whether the output's bound is large beside its values.
bool is_lost_in_error(const Case& test, int output);

// Whether some output is not all zeros, and none is lost in its error.
bool tells_wrong_answers(const Case& test);

}  // namespace nnconform
