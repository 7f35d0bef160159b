#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/activation.h"
#include "model/model.h"

namespace nnconform {
class PackedConstant;
}

// What a fast kernel sees of its operands: NHWC, but not decoded. See docs/reference/kernels.md.
namespace nnconform::kernels {

// Stands for `Real` in the arguments of a fast kernel.
struct Stored;

struct StoredInput {
  const Operand* operand = nullptr;  // Null if it has no value.
  Extents shape;
  ByteSpan data;
  PackedConstant* packed = nullptr;  // Of a constant of a prepared model.
};

// It starts out undefined. The kernel applies the activation.
struct StoredOutput {
  const Operand* operand;  // Null if it is not asked for.
  std::byte* data;
  FusedActivation activation;
  Extents shape;
  // If the first output has an input's very bytes, the kernel may name them here and write nothing.
  ByteSpan* same_as = nullptr;
};

}  // namespace nnconform::kernels
