#pragma once

#include <optional>

#include "model/case.h"

namespace nnconform {

// Gives a bound to each output that has none, in a case whose expected values another program
// computed in the tensors' own precision. `stated` is the tolerance that came with them, if any.
// Does nothing to an invalid case. docs/how-to/exchange-tests.md explains the bounds.
void bound_foreign_values(Case& test, std::optional<Tolerance> stated);

}  // namespace nnconform
