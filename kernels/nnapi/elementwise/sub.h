#pragma once

#include "generated/nnapi/args/sub.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void sub(const SubArgs& args) {
  for_each_pair(args, [](double a, double b) { return a - b; });
}

}  // namespace nnconform::kernels
