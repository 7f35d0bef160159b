#pragma once

#include "kernels/common/portable_product.h"
#include "kernels/tensor.h"

namespace nnconform::kernels {

template <class Real>
using MatrixView = Eigen::Ref<const Matrix<Real>>;

// result += values * weights^T, for `float` and `double`. The result may not overlap a factor.
// Every matrix product is a portable one, since Eigen's `*` is slow to compile, and as it comes
// rounds differently on each processor.
template <class Real>
void add_product(const MatrixView<Real>& values, const MatrixView<Real>& weights,
                 Eigen::Ref<Matrix<Real>> result) {
  add_portable_product<Real>(
      {values.data(), values.rows(), values.cols(), values.outerStride()},
      {weights.data(), weights.cols(), weights.rows(), 1, weights.outerStride()},
      {result.data(), result.rows(), result.cols(), result.outerStride()});
}

}  // namespace nnconform::kernels
