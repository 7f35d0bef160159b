#pragma once

#include "kernels/fast/code_product.h"

// ONNX's matrix products. Each returns false, and leaves the work to the plain kernel, where it
// would not be right.
namespace nnconform::fast {

// Two stacks of matrices, whose axes before the last two are broadcast against each other.
struct StackShapes {
  const Extents& left;
  const Extents& right;
};

bool multiply_stacks(const StackShapes& shapes, const StoredInput& left, const StoredInput& right,
                     const StoredOutput& output);

// alpha * left * right + beta * addend, where `right` is one matrix and `addend` may be absent.
bool multiply_and_add(const Factor& left, const Factor& right, double alpha,
                      const StoredInput& addend, double beta, const StoredOutput& output);

bool multiply_code_stacks(const StackShapes& shapes, const CodeProduct& product);
void pack_code_matrix(const Codes& right);

}  // namespace nnconform::fast
