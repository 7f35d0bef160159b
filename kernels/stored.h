#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/activation.h"
#include "model/model.h"

// What a fast kernel sees of its operands: NHWC, but not decoded. See docs/reference/kernels.md.
namespace nnconform::kernels {

// Stands for `Real` in the arguments of a fast kernel.
struct Stored;

struct StoredInput {
  const Operand* operand = nullptr;  // Null if it has no value.
  Extents shape;
  ByteSpan data;
};

// It is float32 or 8-bit codes, and starts out undefined. The kernel applies the activation.
struct StoredOutput {
  const Operand* operand;
  std::byte* data;
  FusedActivation activation;
};

}  // namespace nnconform::kernels
