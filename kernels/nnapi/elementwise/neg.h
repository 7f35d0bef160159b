#pragma once

#include "generated/nnapi/args/neg.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

inline void neg(const NegArgs& args) {
  for_each_element(args, [](double x) { return -x; });
}

}  // namespace nnconform::kernels
