#pragma once

#include <algorithm>

#include "generated/onnx/args/hard_sigmoid.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void hard_sigmoid(const HardSigmoidArgs& args) {
  for_each_element(args,
                   [&](double x) { return std::clamp(args.alpha * x + args.beta, 0.0, 1.0); });
}

}  // namespace nnconform::kernels::onnx
