#pragma once

#include "generated/nnapi/args/not_equal.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void not_equal(const NotEqualArgs& args) {
  for_each_pair(args, [](double a, double b) { return a != b; });
}

}  // namespace nnconform::kernels
