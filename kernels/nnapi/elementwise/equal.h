#pragma once

#include "generated/nnapi/args/equal.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void equal(const EqualArgs& args) {
  for_each_pair(args, [](double a, double b) { return a == b; });
}

}  // namespace nnconform::kernels
