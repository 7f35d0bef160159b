#pragma once

#include "generated/args/batch_matmul.h"
#include "kernels/common/matrix_product.h"

namespace nnconform::kernels {

// One of the matrices that a tensor holds in its last two axes.
template <class T>
auto matrix_in_batch(const TensorRef<T>& tensor, Index batch) {
  const Index rows = tensor.extent(-2);
  const Index columns = tensor.extent(-1);
  return tensor.matrix(tensor.size() / columns, columns).middleRows(batch * rows, rows);
}

// A copy of one of those matrices, or of its transpose.
template <class Real>
Matrix<Real> factor_in_batch(const Input<Real>& tensor, Index batch, bool transposed) {
  const auto given = matrix_in_batch(tensor, batch);
  Matrix<Real> factor(tensor.extent(transposed ? -1 : -2), tensor.extent(transposed ? -2 : -1));
  for (Index i = 0; i < factor.rows(); ++i) {
    for (Index j = 0; j < factor.cols(); ++j) factor(i, j) = transposed ? given(j, i) : given(i, j);
  }
  return factor;
}

template <class Real>
void batch_matmul(const BatchMatmulArgs<Real>& args) {
  for (Index batch = 0; batch < args.batches; ++batch) {
    // add_product transposes its second factor again.
    add_product<Real>(factor_in_batch(args.a, batch, args.transpose_a),
                      factor_in_batch(args.b, batch, !args.transpose_b),
                      matrix_in_batch(args.output, batch));
  }
}

}  // namespace nnconform::kernels
