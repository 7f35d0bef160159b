#pragma once

#include "generated/nnapi/args/less.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void less(const LessArgs& args) {
  for_each_pair(args, [](double a, double b) { return a < b; });
}

}  // namespace nnconform::kernels
