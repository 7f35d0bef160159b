#pragma once

#include <cstdint>

namespace nnconform::kernels {

template <class T>
struct StridedMatrix {
  T* data;
  int64_t rows;
  int64_t columns;
  int64_t row_stride;  // Elements from one row to the next.
  int64_t column_stride = 1;

  T& operator()(int64_t row, int64_t column) const {
    return data[row * row_stride + column * column_stride];
  }
};

// result += left * right, for `float` and `double`. The result may not overlap a factor. Its bits
// depend on neither the compiler nor the processor.
template <class Real>
void add_portable_product(StridedMatrix<const Real> left, StridedMatrix<const Real> right,
                          StridedMatrix<Real> result);

}  // namespace nnconform::kernels
