#pragma once

#include <cmath>

#include "generated/args/logistic.h"
#include "kernels/elementwise/unary.h"

namespace nnconform::kernels {

inline void logistic(const LogisticArgs& args) {
  for_each_element(args, [](double x) { return 1 / (1 + std::exp(-x)); });
}

}  // namespace nnconform::kernels
