#pragma once

#include "generated/onnx/args/sigmoid.h"
#include "kernels/common/unary.h"
#include "kernels/math/pointwise.h"

namespace nnconform::kernels::onnx {

inline void sigmoid(const SigmoidArgs& args) { for_each_element(args, math::logistic<double>); }

}  // namespace nnconform::kernels::onnx
