#pragma once

#include <algorithm>
#include <cmath>

#include "generated/nnapi/args/elu.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

template <class Real>
void elu(const EluArgs<Real>& args) {
  for_each_element(args, [&](Real x) {
    return std::max<Real>(x, 0) + std::min<Real>(0, args.alpha * std::expm1(x));
  });
}

}  // namespace nnconform::kernels
