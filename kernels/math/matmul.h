#pragma once

#include "kernels/common/portable_product.h"
#include "kernels/math/view.h"

namespace nnconform::kernels::math {

// y[*b, i, j] = the sum over k of a[*b, i, k] * b[*b, k, j]
// The axes before the last two of each factor are broadcast to those of y.
template <class Real>
void matmul(const In<Real>& a, const In<Real>& b, const Out<Real>& y) {
  const auto batch_of = [](const Layout& x) { return x.only(0, x.rank() - 2); };
  const auto matrix_at = []<class T>(const View<T>& x, Index offset) -> StridedMatrix<T> {
    return {x.data + offset, x.shape.end()[-2], x.shape.back(), x.strides.end()[-2],
            x.strides.back()};
  };
  const Layout batch = batch_of(y);
  StridedWalk in_a = batch_of(a).repeated(batch.shape).walk();
  StridedWalk in_b = batch_of(b).repeated(batch.shape).walk();
  StridedWalk in_y = batch.walk();
  for (Index left = batch.size(); left > 0; --left) {
    const auto first = matrix_at(a, in_a.next());
    const auto second = matrix_at(b, in_b.next());
    const auto product = matrix_at(y, in_y.next());
    constexpr bool kIsWide = std::is_same_v<Real, Wide>;  // No vector holds those.
    for (Index i = 0; i < product.rows; ++i) {
      for (Index j = 0; j < product.columns; ++j) {
        Real sum = 0;
        for (Index k = 0; kIsWide && k < first.columns; ++k) sum += first(i, k) * second(k, j);
        product(i, j) = sum;
      }
    }
    if constexpr (!kIsWide) add_portable_product(first, second, product);
  }
}

}  // namespace nnconform::kernels::math
