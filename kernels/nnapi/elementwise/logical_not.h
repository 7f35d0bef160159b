#pragma once

#include <functional>

#include "generated/nnapi/args/logical_not.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

inline void logical_not(const LogicalNotArgs& args) { for_each_element(args, std::logical_not()); }

}  // namespace nnconform::kernels
