#pragma once

#include <optional>
#include <string>

#include "model/case.h"

// Expected values and bounds for a valid case whose data nobody chose to make them easy.
namespace nnconform {

// Expects the oracle's outputs, with no bound. Returns why not, if the oracle refuses the inputs.
std::optional<std::string> expect_oracle(Case& test);

// The same for only those outputs of a case file that have no binding, in any case. Throws
// FormatError if the oracle cannot compute them.
void fill_in_expected_values(Case& test);

// Gives the expected outputs of one operation their derived bounds, and allows for a decision that
// a few roundings would change, as a quantizer's near a tie.
void bound_operation(Case& test);

// The same for any graph, by how far its operations' errors can spread.
void bound_outputs(Case& test);

// Empty unless a right driver may give another answer than the oracle, however far from it.
std::string why_open(Case test);

}  // namespace nnconform
