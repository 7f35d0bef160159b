#pragma once

#include <cmath>

#include "generated/nnapi/args/cast.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

// Storing the result rounds it to a float type, or saturates it to an integer one.
inline void cast(const CastArgs& args) {
  for_each_element(args, [&](double x) { return args.truncates ? std::trunc(x) : x; });
}

}  // namespace nnconform::kernels
