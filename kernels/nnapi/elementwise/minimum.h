#pragma once

#include <algorithm>

#include "generated/nnapi/args/minimum.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void minimum(const MinimumArgs& args) {
  for_each_pair(args, [](double a, double b) { return std::min(a, b); });
}

}  // namespace nnconform::kernels
