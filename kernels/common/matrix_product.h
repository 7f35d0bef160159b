#pragma once

#include "kernels/tensor.h"

namespace nnconform::kernels {

template <class Real>
using MatrixView = Eigen::Ref<const Matrix<Real>>;

// result += values * weights^T, for `float` and `double`. Every matrix product goes through here,
// since Eigen's own rounds differently on each processor.
template <class Real>
void add_product(const MatrixView<Real>& values, const MatrixView<Real>& weights,
                 Eigen::Ref<Matrix<Real>> result);

}  // namespace nnconform::kernels
