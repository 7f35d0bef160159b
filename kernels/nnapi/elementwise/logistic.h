#pragma once

#include "generated/nnapi/args/logistic.h"
#include "kernels/common/unary.h"
#include "kernels/math/pointwise.h"

namespace nnconform::kernels {

template <class Real>
void logistic(const LogisticArgs<Real>& args) {
  for_each_element(args, math::logistic<Real>);
}

}  // namespace nnconform::kernels
