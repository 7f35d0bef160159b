#pragma once

#include <functional>

#include "generated/onnx/args/bitwise_or.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

template <class Real>
void bitwise_or(const BitwiseOrArgs<Real>& args) {
  for_each_bit_pair(args.a, args.b, args.output, std::bit_or());
}

}  // namespace nnconform::kernels::onnx
