#pragma once

#include "generated/nnapi/args/greater.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void greater(const GreaterArgs& args) {
  for_each_pair(args, [](double a, double b) { return a > b; });
}

}  // namespace nnconform::kernels
