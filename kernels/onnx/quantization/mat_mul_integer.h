#pragma once

#include "generated/onnx/args/mat_mul_integer.h"
#include "kernels/onnx/quantization/centred_product.h"

namespace nnconform::kernels::onnx {

inline void mat_mul_integer(const MatMulIntegerArgs& args) {
  store_sums(centred_product(args), args.y);
}

}  // namespace nnconform::kernels::onnx
