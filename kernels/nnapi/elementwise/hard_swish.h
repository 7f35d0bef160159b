#pragma once

#include "generated/nnapi/args/hard_swish.h"
#include "kernels/common/unary.h"
#include "kernels/math/pointwise.h"

namespace nnconform::kernels {

template <class Real>
void hard_swish(const HardSwishArgs<Real>& args) {
  for_each_element(args, math::hard_swish<Real>);
}

}  // namespace nnconform::kernels
