#pragma once

#include <functional>

#include "generated/nnapi/args/logical_or.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void logical_or(const LogicalOrArgs& args) { for_each_pair(args, std::logical_or()); }

}  // namespace nnconform::kernels
