#pragma once

#include <functional>

#include "generated/onnx/args/bitwise_and.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

template <class Real>
void bitwise_and(const BitwiseAndArgs<Real>& args) {
  for_each_bit_pair(args.a, args.b, args.output, std::bit_and());
}

}  // namespace nnconform::kernels::onnx
