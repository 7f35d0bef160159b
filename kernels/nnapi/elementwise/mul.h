#pragma once

#include "generated/nnapi/args/mul.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void mul(const MulArgs& args) {
  for_each_pair(args, [](double a, double b) { return a * b; });
}

}  // namespace nnconform::kernels
