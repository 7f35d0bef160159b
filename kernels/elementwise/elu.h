#pragma once

#include <algorithm>
#include <cmath>

#include "generated/args/elu.h"
#include "kernels/elementwise/unary.h"

namespace nnconform::kernels {

inline void elu(const EluArgs& args) {
  for_each_element(
      args, [&](double x) { return std::max(x, 0.0) + std::min(0.0, args.alpha * std::expm1(x)); });
}

}  // namespace nnconform::kernels
