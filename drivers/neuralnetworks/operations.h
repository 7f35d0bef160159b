#pragma once

#include <string_view>

#include "model/model.h"

namespace nnconform::nnapi {

// Throws BAD_DATA if no spec has this code.
std::string_view operation_name(int32_t code);

// Throws BAD_DATA if the declarations of its operands already show that a driver must refuse the
// operation. Values may be set later, so the other rules wait until the model is finished.
void check_declared_operation(const Graph& graph, const Operation& operation);

}  // namespace nnconform::nnapi
