#pragma once

#include <cmath>

#include "generated/nnapi/args/div.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void div(const DivArgs& args) {
  for_each_pair(args, [&](double a, double b) {
    if (!args.integers) return a / b;
    return b == 0 ? 0 : std::floor(a / b);
  });
}

}  // namespace nnconform::kernels
