#pragma once

#include <algorithm>

#include "generated/args/hard_swish.h"
#include "kernels/elementwise/unary.h"

namespace nnconform::kernels {

inline void hard_swish(const HardSwishArgs& args) {
  for_each_element(args, [](double x) { return x * std::clamp(x + 3, 0.0, 6.0) / 6; });
}

}  // namespace nnconform::kernels
