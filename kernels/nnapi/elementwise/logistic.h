#pragma once

#include <cmath>

#include "generated/nnapi/args/logistic.h"
#include "kernels/nnapi/elementwise/unary.h"

namespace nnconform::kernels {

template <class Real>
void logistic(const LogisticArgs<Real>& args) {
  for_each_element(args, [](Real x) { return 1 / (1 + std::exp(-x)); });
}

}  // namespace nnconform::kernels
