#pragma once

#include <functional>

#include "generated/onnx/args/mul.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

template <class Real>
void mul(const MulArgs<Real>& args) {
  for_each_wrapping_pair(args, std::multiplies());
}

}  // namespace nnconform::kernels::onnx
