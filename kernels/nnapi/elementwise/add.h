#pragma once

#include "generated/nnapi/args/add.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void add(const AddArgs& args) {
  for_each_pair(args, [](double a, double b) { return a + b; });
}

}  // namespace nnconform::kernels
