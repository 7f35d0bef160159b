#pragma once

#include "kernels/common/matrix_product.h"
#include "kernels/math/view.h"

namespace nnconform::kernels::math {

// y[*b, i, j] = the sum over k of a[*b, i, k] * b[*b, k, j]
// The axes before the last two of each factor are broadcast to those of y.
template <class Real>
void matmul(const In<Real>& a, const In<Real>& b, const Out<Real>& y) {
  const auto batch_of = [](const Layout& x) { return x.only(0, x.rank() - 2); };
  const auto matrix_of = [](const Layout& x) { return x.without(0, x.rank() - 2); };
  const auto copy = [&](const In<Real>& x, Index offset) {
    const In<Real> matrix = {matrix_of(x), x.data + offset};
    return to_matrix(matrix, matrix.shape[0], matrix.shape[1]);
  };
  const Layout batch = batch_of(y);
  const In<Real> columns = b.transposed();
  StridedWalk in_a = batch_of(a).repeated(batch.shape).walk();
  StridedWalk in_b = batch_of(b).repeated(batch.shape).walk();
  StridedWalk in_y = y.walk();
  Matrix<Real> product;
  for (Index left = batch.size(); left > 0; --left) {
    product.setZero(y.shape[y.rank() - 2], y.shape.back());
    if constexpr (std::is_same_v<Real,
                                 Wide>) {  // Whole numbers, whose sums are exact in any order.
      product = copy(a, in_a.next()).lazyProduct(copy(columns, in_b.next()).transpose());
    } else {
      add_product<Real>(copy(a, in_a.next()), copy(columns, in_b.next()), product);
    }
    for (const Real value : std::span(product.data(), product.size())) y.data[in_y.next()] = value;
  }
}

}  // namespace nnconform::kernels::math
