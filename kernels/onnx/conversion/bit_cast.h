#pragma once

#include <cmath>

#include "generated/onnx/args/bit_cast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void bit_cast(const BitCastArgs<Real>& args) {
  Tensor& output = args.output;
  output = args.input;
  if (args.width >= 8) return;
  // A narrow element has a byte to itself, which a signed integer fills with its sign.
  const auto spare = static_cast<int>(8 - args.width);
  for (std::byte& element : output.data) {
    const std::byte high = element << spare;
    element =
        args.to_signed ? static_cast<std::byte>(static_cast<int8_t>(high) >> spare) : high >> spare;
  }
}

}  // namespace nnconform::kernels::onnx
