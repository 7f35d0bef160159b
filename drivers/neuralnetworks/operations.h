// Android checks an operation twice: its declarations while the model is built, and all the rest
// when it runs. These are the first checks, which the specs mark as `enforced: validation`.
#pragma once

#include <span>
#include <string_view>

#include "validator/frame.h"

namespace nnconform::nnapi {

// The name of ANEURALNETWORKS_OEM_OPERATION, which has no spec.
inline constexpr std::string_view kOemOperation = "OEM_OPERATION";

// Throws BAD_DATA if no operation has this code.
std::string_view operation_name(int32_t code);

// For an operation of the scope's graph. No shape is inferred from one operation for the next.
void check_statically(const Operation& operation, Scope& scope, Diagnostics& diagnostics);

// For one that is being added to `graph`, whose values may still change. `referenced` has, for each
// input, the main graph of the model that it refers to so far, or null. Throws BAD_DATA.
void check_new_operation(const Graph& graph, const Operation& operation,
                         std::span<const Graph* const> referenced);

// Throws BAD_DATA with those errors that must be refused while a model is built.
void refuse_static_errors(std::string_view subject, Diagnostics diagnostics);

}  // namespace nnconform::nnapi
