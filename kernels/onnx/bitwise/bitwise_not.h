#pragma once

#include "generated/onnx/args/bitwise_not.h"
#include "kernels/common/unary.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

template <class Real>
void bitwise_not(const BitwiseNotArgs<Real>& args) {
  for_each_element(args,
                   [&](Real x) { return from_low_bits<Real>(args.output.type(), ~low_bits(x)); });
}

}  // namespace nnconform::kernels::onnx
