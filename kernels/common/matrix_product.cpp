#include "kernels/common/matrix_product.h"

#include <limits>

#include "kernels/fast/routines.h"

namespace nnconform::kernels {
namespace {

// Below this many multiplications, getting ready for the vector loops costs more than they save.
constexpr Index kTinyProduct = 1024;

}  // namespace

template <class Real>
void add_product(const MatrixView<Real>& values, const MatrixView<Real>& weights,
                 Eigen::Ref<Matrix<Real>> result) {
  if (result.size() * values.cols() < kTinyProduct) {
    for (Index i = 0; i < result.rows(); ++i) {
      for (Index j = 0; j < result.cols(); ++j) {
        Real sum = 0;
        for (Index k = 0; k < values.cols(); ++k) sum += values(i, k) * weights(j, k);
        result(i, j) += sum;
      }
    }
    return;
  }
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const fast::InstructionSet& set = fast::best_instruction_set();
  const auto multiply = std::is_same_v<Real, float> ? set.floats.multiply : set.multiply_doubles;
  Matrix<Real> product(result.rows(), result.cols());
  multiply({result.rows(), result.cols(), values.cols()}, {values.data(), values.outerStride()},
           {weights.data(), weights.outerStride()},
           {.data = product.data(), .lowest = -kInfinity, .highest = kInfinity});
  result += product;
}

template void add_product<float>(const MatrixView<float>&, const MatrixView<float>&,
                                 Eigen::Ref<Matrix<float>>);
template void add_product<double>(const MatrixView<double>&, const MatrixView<double>&,
                                  Eigen::Ref<Matrix<double>>);

}  // namespace nnconform::kernels
