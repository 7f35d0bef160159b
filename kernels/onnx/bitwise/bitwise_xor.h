#pragma once

#include <functional>

#include "generated/onnx/args/bitwise_xor.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

template <class Real>
void bitwise_xor(const BitwiseXorArgs<Real>& args) {
  for_each_bit_pair(args.a, args.b, args.output, std::bit_xor());
}

}  // namespace nnconform::kernels::onnx
