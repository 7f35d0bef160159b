#include "kernels/common/matrix_product.h"

namespace nnconform::kernels {

template <class Real>
void add_product(const MatrixView<Real>& values, const MatrixView<Real>& weights,
                 Eigen::Ref<Matrix<Real>> result) {
  result.noalias() += values * weights.transpose();
}

template void add_product<float>(const MatrixView<float>&, const MatrixView<float>&,
                                 Eigen::Ref<Matrix<float>>);
template void add_product<double>(const MatrixView<double>&, const MatrixView<double>&,
                                  Eigen::Ref<Matrix<double>>);

}  // namespace nnconform::kernels
