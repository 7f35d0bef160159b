#pragma once

#include <functional>

#include "generated/onnx/args/sum.h"
#include "kernels/onnx/elementwise/fold_inputs.h"

namespace nnconform::kernels::onnx {

inline void sum(const SumArgs& args) { fold_inputs(args, std::plus()); }

}  // namespace nnconform::kernels::onnx
