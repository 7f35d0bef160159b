#pragma once

#include <functional>

#include "generated/onnx/args/mean.h"
#include "kernels/onnx/elementwise/fold_inputs.h"

namespace nnconform::kernels::onnx {

inline void mean(const MeanArgs& args) {
  fold_inputs(args, std::plus());
  args.output.flat() /= static_cast<double>(args.tensors.size());
}

}  // namespace nnconform::kernels::onnx
