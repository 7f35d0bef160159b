#pragma once

#include "generated/onnx/args/thresholded_relu.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void thresholded_relu(const ThresholdedReluArgs& args) {
  for_each_element(args, [&](double x) { return x > args.alpha ? x : 0; });
}

}  // namespace nnconform::kernels::onnx
