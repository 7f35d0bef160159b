#include <unsupported/Eigen/CXX11/Tensor>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "library/cases.h"
#include "library/reference.h"
#include "suite/cases/op_suite.h"
#include "suite/cases/suite_options.h"
#include "suite/common/case_edit.h"
#include "validator/registry.h"

namespace nnconform::library {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Library, TakesSpansAndInfersTheShape) {
  const std::array<float, 6> a = {1, 2, 3, 4, 5, 6};
  const std::vector<float> b = {1, 0, -1};
  const Array y = reference({.op = "MatMul",
                             .operands = {{"A", Array(std::span(a), {2, 3})}, {"B", std::span(b)}}})
                      .front();
  EXPECT_EQ(y.shape, Extents{2});
  EXPECT_THAT(y.values<float>(), ElementsAre(-2, -2));
  EXPECT_THAT([&] { y.values<int32_t>(); }, ThrowsMessage<std::invalid_argument>(
                                                HasSubstr("is float32 [2], and is read as int32")));
}

TEST(Library, KeepsTheIndicesOfAnEigenTensorInEitherOrder) {
  Eigen::Tensor<int32_t, 3> columns(2, 3, 2);
  columns.setValues({{{0, 1}, {2, 3}, {4, 5}}, {{6, 7}, {8, 9}, {10, 11}}});
  const Array array = columns;
  EXPECT_THAT(array.values<int32_t>(), ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11));
  const auto rows = array.as<Eigen::Tensor<int32_t, 3, Eigen::RowMajor>>();
  EXPECT_EQ(rows(1, 0, 1), 7);
  using Map = Eigen::TensorMap<const Eigen::Tensor<int32_t, 3, Eigen::RowMajor>>;
  EXPECT_EQ(Array(Map(rows.data(), 2, 3, 2)), array);

  const auto moved =
      reference({.op = "Transpose", .operands = {{"data", columns}, {"perm", {1, 2, 0}}}})
          .front()
          .as<Eigen::Tensor<int32_t, 3>>();
  EXPECT_EQ(moved(2, 0, 1), columns(1, 2, 0));
}

TEST(Library, TakesEigenMatricesAndTheirExpressions) {
  Eigen::MatrixXf matrix(2, 3);
  matrix << 1, 2, 3, 4, 5, 6;
  EXPECT_THAT(Array(matrix).values<float>(), ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_THAT(Array(matrix.transpose()).values<float>(), ElementsAre(1, 4, 2, 5, 3, 6));
  EXPECT_EQ(Array(matrix.row(1)), Array(std::vector<float>{4, 5, 6}));
  const Eigen::Map<const Eigen::VectorXf, 0, Eigen::InnerStride<2>> strided(matrix.data(), 3);
  EXPECT_THAT(Array(strided).values<float>(), ElementsAre(1, 2, 3));
  const Eigen::Vector3f ones = Eigen::Vector3f::Ones();
  EXPECT_TRUE(compare({Eigen::Vector2f(6, 15)}, {.op = "MatMul", .positional = {matrix, ones}}));
  EXPECT_EQ(Array(std::vector{Eigen::half(1)}).element, Element::Float16);
}

TEST(Library, NamesAnArrayWhoseShapeDoesNotFitItsData) {
  const std::vector<float> three(3);
  EXPECT_THAT(
      [&] {
        reference({.op = "Relu", .positional = {Array(three, {2, 2})}});
      },
      ThrowsMessage<InvalidCall>(
          "Relu, input 'input': holds 3 elements, and its shape [2, 2] needs 4"));
  EXPECT_THAT([&] { compare({Array(three, {-3})}, {.op = "Relu", .positional = {three}}); },
              ThrowsMessage<InvalidCall>(HasSubstr("negative extent")));
}

// Leaves out all that the library is meant to work out.
Call by_position(const CallCase& test) {
  Call call = test.call();
  const auto inputs = std::ssize(call.operands) - test.attribute_count();
  for (const Argument& input : std::span(call.operands).first(inputs))
    call.positional.push_back(input.value);
  call.operands.erase(call.operands.begin(), call.operands.begin() + inputs);
  call.outputs.clear();
  return call;
}

void expect_callable(const CallCase& test) {
  SCOPED_TRACE(test.name());
  try {
    const std::vector<Array> outputs = reference(test.call());
    const Conformance verdict = test.compare({outputs.begin(), outputs.end()});
    EXPECT_TRUE(verdict) << verdict;
    const std::vector<Array> expected = test.expected();
    const Conformance again = compare({expected.begin(), expected.end()}, by_position(test));
    EXPECT_TRUE(again) << again;
  } catch (const InvalidCall& error) {
    ADD_FAILURE() << error.what();
  }
}

TEST(Library, EachExampleCanBeCalledByNameAndByPosition) {
  int called = 0;
  for (const OpTable* table : all_ops()) {
    for (const int version : versions_to_test(*table)) {
      const OpSuite suite(*table, version);
      for (const Case& example : suite.examples()) {
        if (example.expect != Expectation::Pass || !is_one_operation(example)) continue;
        expect_callable(CallCase(example));
        ++called;
      }
    }
  }
  EXPECT_GT(called, 3000);
}

}  // namespace
}  // namespace nnconform::library
