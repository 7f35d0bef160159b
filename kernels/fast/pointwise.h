#pragma once

#include <span>

#include "kernels/stored.h"

// Fast kernels that visit each element once or twice. They return false unless all is float32.
namespace nnconform::fast {

using kernels::StoredInput;
using kernels::StoredOutput;

enum class Arithmetic : uint8_t { Add, Subtract, Multiply, Divide };
enum class Function : uint8_t { Relu, Erf, Logistic };

// The operands are broadcast to the output's shape.
bool combine(Arithmetic arithmetic, const StoredInput& a, const StoredInput& b,
             const StoredOutput& output);
bool apply(Function function, const StoredInput& input, const StoredOutput& output);

// A row is `length` adjacent elements.
bool softmax_of_rows(int64_t length, const StoredInput& input, const StoredOutput& output);
bool mean_of_rows(int64_t length, const StoredInput& input, const StoredOutput& output);

// y = (x - mean) * factor + bias
struct RowScaling {
  float mean;
  float factor;
  float bias;
};

// The rows take the scalings in turn, over and over.
bool scale_rows(int64_t length, std::span<const RowScaling> scalings, const StoredInput& input,
                const StoredOutput& output);

}  // namespace nnconform::fast
