#pragma once

#include <cmath>

#include "generated/nnapi/args/floor.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

inline void floor(const FloorArgs& args) {
  for_each_element(args, [](double x) { return std::floor(x); });
}

}  // namespace nnconform::kernels
