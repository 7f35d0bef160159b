// Each rewrite must happen where it is legal, keep the answer, and not happen in the near miss.
#include "drivers/seeded/fusing/optimizer.h"

#include <gtest/gtest.h>

#include "drivers/seeded/seeded_driver.h"
#include "kernels/executor.h"
#include "model/testing.h"
#include "validator/validator.h"

namespace nnconform::variants {
namespace {

using test::CaseBuilder;
using test::kF16;
using test::kF32;
using test::kI32;

// The names of the operations that are left. The data is such that nothing rounds.
std::string left_of(const Case& test) {
  EXPECT_TRUE(validate(test.model).valid()) << to_string(validate(test.model).diagnostics);
  const Model model = optimized(test.model);
  EXPECT_EQ(execute(model, inputs_of(test)).outputs.at(0).data,
            execute(test.model, inputs_of(test)).outputs.at(0).data);
  std::string names;
  for (const Operation& each : model.graphs.front().operations) names += each.op + " ";
  return names;
}

Case padded_convolution(double fill, const Extents& scale_shape) {
  CaseBuilder b;
  const int padded = b.temporary(kF32, {1, 2, 3, 1});
  const int convolved = b.temporary(kF32, {1, 1, 2, 2});
  const int scaled = b.temporary(kF32, {1, 1, 2, 2});
  b.operation("PAD_V2",
              {b.input(kF32, {1, 2, 2, 1}, {1, 2, 3, 4}),
               b.constant(kI32, {4, 2}, {0, 0, 0, 0, 1, 0, 0, 0}),
               b.constant(OperandType::Float32, {}, {fill})},
              {padded});
  b.operation("CONV_2D",
              {padded, b.constant(kF32, {2, 2, 2, 1}, {1, 2, 3, 4, -4, 3, -2, 1}),
               b.constant(kF32, {2}, {1, -1}), b.int32(2), b.int32(1), b.int32(1), b.int32(0)},
              {convolved});
  b.operation("MUL", {convolved, b.constant(kF32, scale_shape, {2, -3}), b.int32(0)}, {scaled});
  b.operation("RELU", {scaled}, {b.output(kF32, {1, 1, 2, 2})});
  return b.built();
}

TEST(Optimizer, FoldsZeroPaddingAChannelScaleAndAClampIntoAConvolution) {
  EXPECT_EQ(left_of(padded_convolution(0, {2})), "CONV_2D ");
  EXPECT_EQ(left_of(padded_convolution(5, {2})), "PAD_V2 CONV_2D ");
  EXPECT_EQ(left_of(padded_convolution(0, {2, 1})), "CONV_2D MUL ");
}

TEST(Optimizer, FoldsPaddingAndABiasIntoAnOnnxConvolution) {
  CaseBuilder b(kOnnx);
  const int padded = b.temporary(kF32, {1, 1, 4});
  const int convolved = b.temporary(kF32, {1, 2, 3});
  b.operation("Pad",
              {b.input(kF32, {1, 1, 3}, {1, 2, 3}),
               b.constant(OperandType::TensorInt64, {6}, {0, 0, 0, 0, 0, 1})},
              {padded});
  b.operation("Conv", {padded, b.constant(kF32, {2, 1, 2}, {1, 2, 3, -4})}, {convolved});
  b.operation("Add", {b.constant(kF32, {2, 1}, {5, 7}), convolved}, {b.output(kF32, {1, 2, 3})});
  EXPECT_EQ(left_of(b.built()), "Conv ");
}

Case transposes(const test::Values& second) {
  CaseBuilder b;
  const int once = b.temporary(kF32, {2, 2, 2});
  const int twice = b.temporary(kF32, {2, 2, 2});
  b.operation(
      "TRANSPOSE",
      {b.input(kF32, {2, 2, 2}, {1, 2, 3, 4, 5, 6, 7, 8}), b.constant(kI32, {3}, {1, 2, 0})},
      {once});
  b.operation("TRANSPOSE", {once, b.constant(kI32, {3}, second)}, {twice});
  b.operation("NEG", {twice}, {b.output(kF32, {2, 2, 2})});
  return b.built();
}

TEST(Optimizer, CancelsOnlyInverseTransposes) {
  EXPECT_EQ(left_of(transposes({2, 0, 1})), "NEG ");
  EXPECT_EQ(left_of(transposes({1, 0, 2})), "TRANSPOSE NEG ");
}

TEST(Fusing, DoesNotRoundBetweenTwoOperations) {
  CaseBuilder b;
  const int large = b.input(kF16, {1}, {2048});
  const int sum = b.temporary(kF16, {1});
  b.operation("ADD", {large, b.input(kF16, {1}, {1}), b.int32(0)}, {sum});
  b.operation("SUB", {sum, large, b.int32(0)}, {b.output(kF16, {1})});
  const auto driver = make_fusing_driver();
  Bytes data(2);
  std::vector<protocol::OutputBuffer> buffers = {{data}};
  ASSERT_EQ(driver->prepare(b.built().model).status, protocol::Prepared::Status::Ready);
  driver->execute({inputs_of(b.built())}, buffers);
  EXPECT_EQ(unpack(kF16, data), test::Values{1});
}

}  // namespace
}  // namespace nnconform::variants
