#pragma once

#include <cmath>

#include "generated/nnapi/args/tanh.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

inline void tanh(const TanhArgs& args) {
  for_each_element(args, [](double x) { return std::tanh(x); });
}

}  // namespace nnconform::kernels
