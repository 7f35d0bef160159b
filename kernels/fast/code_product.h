#pragma once

#include "kernels/fast/kernels.h"

// The operands of ONNX's sums of 8-bit products, whose zero points and scales are tensors.
namespace nnconform::fast {

struct Codes {
  const StoredInput& tensor;
  const StoredInput& zero_point;  // If absent, 0.
};

struct Requantization {
  const StoredInput& input_scale;
  const StoredInput& weight_scale;
  const StoredInput& output_scale;
  const StoredInput& output_zero_point;
  const StoredInput* bias = nullptr;
};

struct CodeProduct {
  Codes input;
  Codes weights;
  const StoredOutput& output;
  const Requantization* requantization = nullptr;  // Without one, the output is the int32 sums.
};

}  // namespace nnconform::fast
