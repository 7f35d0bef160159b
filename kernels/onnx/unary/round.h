#pragma once

#include <cmath>

#include "generated/onnx/args/round.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void round(const RoundArgs& args) {
  for_each_element(args, [](double x) { return std::nearbyint(x); });
}

}  // namespace nnconform::kernels::onnx
