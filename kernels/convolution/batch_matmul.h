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

template <class Real>
void batch_matmul(const BatchMatmulArgs<Real>& args) {
  for (Index batch = 0; batch < args.batches; ++batch) {
    Matrix<Real> a = matrix_in_batch(args.a, batch);
    Matrix<Real> b = matrix_in_batch(args.b, batch);
    if (args.transpose_a) a.transposeInPlace();
    if (!args.transpose_b) b.transposeInPlace();  // add_product transposes it again.
    add_product<Real>(a, b, matrix_in_batch(args.output, batch));
  }
}

}  // namespace nnconform::kernels
