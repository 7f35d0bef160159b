#pragma once

#include <algorithm>

#include "generated/nnapi/args/hard_swish.h"
#include "kernels/nnapi/elementwise/unary.h"

namespace nnconform::kernels {

template <class Real>
void hard_swish(const HardSwishArgs<Real>& args) {
  for_each_element(args, [](Real x) { return x * std::clamp<Real>(x + 3, 0, 6) / 6; });
}

}  // namespace nnconform::kernels
