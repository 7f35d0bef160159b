#pragma once

#include <cmath>

#include "generated/nnapi/args/abs.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

inline void abs(const AbsArgs& args) {
  for_each_element(args, [](double x) { return std::abs(x); });
}

}  // namespace nnconform::kernels
