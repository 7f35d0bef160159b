#pragma once

#include <cmath>

#include "generated/nnapi/args/pow.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels {

inline void pow(const PowArgs& args) {
  for_each_pair(args.base, args.exponent, args.output,
                [](double base, double exponent) { return std::pow(base, exponent); });
}

}  // namespace nnconform::kernels
