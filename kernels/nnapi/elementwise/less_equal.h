#pragma once

#include "generated/nnapi/args/less_equal.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void less_equal(const LessEqualArgs& args) {
  for_each_pair(args, [](double a, double b) { return a <= b; });
}

}  // namespace nnconform::kernels
