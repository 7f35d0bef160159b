#pragma once

#include <cstdint>

// Names no type of Eigen's, since portable_product.cpp configures Eigen in its own way.
namespace nnconform::kernels {

template <class T>
struct StridedRows {
  T* data;
  int64_t rows;
  int64_t columns;
  int64_t stride;  // Elements from one row to the next.
};

// What `add_product` calls. Its bits depend on neither the compiler nor the processor.
template <class Real>
void add_portable_product(StridedRows<const Real> values, StridedRows<const Real> weights,
                          StridedRows<Real> result);

}  // namespace nnconform::kernels
