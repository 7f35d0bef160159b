#pragma once

#include <numeric>
#include <vector>

#include "kernels/nnapi/fixed_point/arithmetic.h"
#include "kernels/tensor.h"

namespace nnconform::kernels::fixed {

using Codes = std::vector<Code>;

// One row of a matrix, less its zero point.
inline Codes centred_row(const Input<int32_t>& matrix, Index row, Code zero_point = 0) {
  Codes codes(matrix.extent(1));
  for (Index i = 0; i < std::ssize(codes); ++i) codes[i] = matrix(row, i) - zero_point;
  return codes;
}

inline Codes joined(Codes first, const Codes& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Code dot(const Codes& a, const Codes& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), Code{0});
}

}  // namespace nnconform::kernels::fixed
