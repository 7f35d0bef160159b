#pragma once

#include "generated/nnapi/args/greater_equal.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void greater_equal(const GreaterEqualArgs& args) {
  for_each_pair(args, [](double a, double b) { return a >= b; });
}

}  // namespace nnconform::kernels
