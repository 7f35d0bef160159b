#include "kernels/common/portable_product.h"

// Eigen's vector code sums in an order that follows the vectors' width, and fuses multiplications
// with additions on some processors. Its scalar code does neither. The namespace is renamed so that
// the linker cannot swap these templates, or the cache sizes below, for those of another file.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_DONT_PARALLELIZE
#define Eigen NnconformScalarEigen
#include <Eigen/Core>

namespace nnconform::kernels {
namespace {

template <class Real>
using RowMajorMatrix = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

template <class Dense, class T>
Eigen::Map<Dense, Eigen::Unaligned, Eigen::OuterStride<>> mapped(StridedRows<T> matrix) {
  return {matrix.data, matrix.rows, matrix.columns, Eigen::OuterStride<>(matrix.stride)};
}

// Eigen cuts a long sum into blocks that fit the caches, so it is never told the real sizes.
void fix_cache_sizes() {
  [[maybe_unused]] static const bool done = [] {
    Eigen::setCpuCacheSizes(32 << 10, 256 << 10, 2 << 20);
    return true;
  }();
}

}  // namespace

template <class Real>
void add_portable_product(StridedRows<const Real> values, StridedRows<const Real> weights,
                          StridedRows<Real> result) {
  using Dense = RowMajorMatrix<Real>;
  fix_cache_sizes();
  mapped<Dense>(result).noalias() +=
      mapped<const Dense>(values) * mapped<const Dense>(weights).transpose();
}

template void add_portable_product(StridedRows<const float>, StridedRows<const float>,
                                   StridedRows<float>);
template void add_portable_product(StridedRows<const double>, StridedRows<const double>,
                                   StridedRows<double>);

}  // namespace nnconform::kernels
