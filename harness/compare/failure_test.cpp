#include "harness/compare/failure.h"

#include <cmath>

#include <gtest/gtest.h>

#include "formats/case_json.h"
#include "harness/compare/compare.h"

namespace nnconform {
namespace {

// Output 0 has a tolerance, and output 1 must be exact. Both are expected to hold 1 and 2.
Failure failure_with(const std::vector<double>& rounded, const std::vector<double>& moved) {
  const Case test = parse_case(R"({"name": "two outputs", "graphs": [{"operands": [
      {"type": "TENSOR_FLOAT32", "shape": [2], "lifetime": "input", "data": [1, 2]},
      {"type": "TENSOR_FLOAT32", "shape": [2], "lifetime": "output", "data": [1, 2],
       "bound": [0.5, 0.5]},
      {"type": "TENSOR_FLOAT32", "shape": [2], "lifetime": "output", "data": [1, 2],
       "bound": [0, 0]}],
    "operations": [{"op": "ABS", "inputs": [0], "outputs": [1]},
                   {"op": "ABS", "inputs": [0], "outputs": [2]}],
    "inputs": [0], "outputs": [1, 2]}]})");
  std::vector<protocol::OutputReply> replies;
  for (const auto& values : {rounded, moved}) {
    replies.push_back({Extents{std::ssize(values)}, pack(OperandType::TensorFloat32, values)});
  }
  return compare_outputs(test, replies).failure;
}

TEST(Failure, ItsSizeIsTheWorstErrorOverTheAllowedOne) {
  EXPECT_EQ(failure_with({1.25, 2}, {1, 2}), Failure());
  EXPECT_EQ(failure_with({2, 7}, {1, 2}), (Failure{FailureKind::Values, 10}));
}

TEST(Failure, ErrorsDifferInSizeWhereNoneIsAllowed) {
  EXPECT_EQ(failure_with({1, 2}, {1 + 0x1p-23, 2}).size, 1);
  EXPECT_NEAR(failure_with({1, 2}, {1.0001, 2}).size, 9.4, 0.1);
  EXPECT_GT(failure_with({1, 2}, {1e30, 2}).size, 1e34);
}

TEST(Failure, TheGravestKindAndTheLargestSizeCount) {
  EXPECT_EQ(failure_with({2, 7}, {NAN, 2}), (Failure{FailureKind::NotFinite, 10}));
  EXPECT_EQ(failure_with({INFINITY, 2}, {1}).kind, FailureKind::Shape);
}

}  // namespace
}  // namespace nnconform
