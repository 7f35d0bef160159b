#pragma once

#include "generated/onnx/args/conv_integer.h"
#include "kernels/onnx/quantization/centred_conv.h"

namespace nnconform::kernels::onnx {

inline void conv_integer(const ConvIntegerArgs& args) { store_sums(centred_conv(args), args.y); }

}  // namespace nnconform::kernels::onnx
