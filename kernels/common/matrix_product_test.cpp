// The bits of a matrix product, which tests/test_processors.py also compares between processors.
#include "kernels/common/matrix_product.h"

#include <bit>
#include <random>
#include <string>

#include <gmock/gmock.h>

#include "kernels/vectors/instruction_set.h"

namespace nnconform::kernels {
namespace {

// Rows, columns and depth with whole and partial tiles, and several blocks of terms.
constexpr Index kProductShapes[][3] = {{2, 3, 4},    {1, 1, 900},   {1, 13, 900},
                                       {13, 1, 900}, {13, 11, 900}, {21, 37, 2500}};

Matrix<double> drawn(Index rows, Index columns, std::minstd_rand& engine) {
  Matrix<double> values(rows, columns);
  for (double& value : std::span(values.data(), values.size())) value = engine() / 1e9 - 1;
  return values;
}

uint64_t digest_of_products() {
  std::minstd_rand engine;
  uint64_t digest = 0;
  for (const auto& [rows, columns, depth] : kProductShapes) {
    const Matrix<double> values = drawn(rows, depth, engine);
    const Matrix<double> weights = drawn(columns, depth, engine);
    Matrix<double> result = drawn(rows, columns, engine);
    add_product<double>(values, weights, result);
    for (const double value : std::span(result.data(), result.size())) {
      digest = digest * 1000003 + std::bit_cast<uint64_t>(value);
    }
  }
  return digest;
}

TEST(Oracle, AddsAProductOfBlocksToABlock) {
  std::minstd_rand engine;
  for (const auto& [rows, columns, depth] : kProductShapes) {
    const Matrix<double> values = drawn(rows, depth + 1, engine);
    const Matrix<double> weights = drawn(columns, depth + 2, engine);
    const Matrix<double> start = drawn(rows, columns + 3, engine);
    Matrix<double> result = start;
    add_product<double>(values.leftCols(depth), weights.leftCols(depth), result.leftCols(columns));
    for (Index i = 0; i < rows; ++i) {
      for (Index j = 0; j < result.cols(); ++j) {
        double sum = start(i, j);
        for (Index k = 0; j < columns && k < depth; ++k) sum += values(i, k) * weights(j, k);
        ASSERT_NEAR(result(i, j), sum, 1e-11) << rows << " x " << columns << " x " << depth;
      }
    }
  }
}

// x * x rounds, and x * x - x * x is zero only if both products do.
TEST(Oracle, FusesNoMultiplicationWithAnAddition) {
  constexpr double kX = 1 + 0x1p-30;
  for (const auto& [rows, columns, depth] : kProductShapes) {
    const Matrix<double> values = Matrix<double>::Constant(rows, depth, kX);
    Matrix<double> weights = Matrix<double>::Zero(columns, depth);
    weights.col(0).setConstant(kX);
    weights.col(depth > 16 ? 16 : 2).setConstant(-kX);
    Matrix<double> result = Matrix<double>::Zero(rows, columns);
    add_product<double>(values, weights, result);
    EXPECT_THAT(std::vector(result.data(), result.data() + result.size()), testing::Each(0));
  }
}

TEST(Oracle, HasTheSameBitsOnEveryInstructionSet) {
  const uint64_t digest = digest_of_products();
  RecordProperty("digest", std::to_string(digest));
  for (int set = 0; set <= static_cast<int>(fast::widest_instruction_set()); ++set) {
    fast::use_instruction_set(static_cast<fast::InstructionSet>(set));
    EXPECT_EQ(digest_of_products(), digest) << fast::name_of(fast::instruction_set());
  }
}

}  // namespace
}  // namespace nnconform::kernels
