#pragma once

#include <functional>

#include "generated/nnapi/args/logical_and.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void logical_and(const LogicalAndArgs& args) { for_each_pair(args, std::logical_and()); }

}  // namespace nnconform::kernels
