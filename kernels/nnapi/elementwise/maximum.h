#pragma once

#include <algorithm>

#include "generated/nnapi/args/maximum.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void maximum(const MaximumArgs& args) {
  for_each_pair(args, [](double a, double b) { return std::max(a, b); });
}

}  // namespace nnconform::kernels
