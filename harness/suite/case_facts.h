#pragma once

#include <string_view>

#include "harness/runner/result.h"
#include "model/case.h"

// Questions about a case. They are safe on any model.
namespace nnconform {

bool uses_op(const Graph& graph, std::string_view op);
bool uses_op(const Model& model, std::string_view op);

// The lowest feature level at which a driver must pass it. 0 if there is none, as for an operation
// that NNAPI lacks, or a rule that it leaves to the driver.
int requiring_level(const Case& test);

CaseFacts facts_of(const Case& test);

}  // namespace nnconform
