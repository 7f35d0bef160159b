#pragma once

#include "generated/onnx/args/softplus.h"
#include "kernels/common/unary.h"
#include "kernels/onnx/smooth_activation/gates.h"

namespace nnconform::kernels::onnx {

inline void softplus(const SoftplusArgs& args) { for_each_element(args, softplus_of); }

}  // namespace nnconform::kernels::onnx
