#pragma once

#include <span>
#include <string_view>

#include "validator/table.h"

namespace nnconform {

// Every operation that has a spec, sorted by name. Defined by the generated tables.
std::span<const OpTable* const> all_ops();

// Null if there is no such operation.
const OpTable* find_op(std::string_view name);

// The first operation of the model that has no spec, or null.
const Operation* first_unknown_operation(const Model& model);

}  // namespace nnconform
