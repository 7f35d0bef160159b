// A variant that changes nothing proves nothing, so each must differ somewhere from the reference,
// and from the float32 one that it falls back on.
#include <gtest/gtest.h>

#include "drivers/seeded/seeded_driver.h"
#include "drivers/seeded/variants/fixed_point.h"
#include "drivers/seeded/variants/float_sums.h"
#include "formats/json/text_input.h"
#include "model/testing.h"
#include "suite/cases/case_source.h"

namespace nnconform::variants {
namespace {

std::unique_ptr<protocol::Driver> open_variant(std::string_view name) {
  for (const Variant& variant : correct_variants()) {
    if (variant.name == name) return variant.make();
  }
  throw std::invalid_argument("no variant is named " + std::string(name));
}

// The case must have one output.
Values result_of(protocol::Driver& driver, const Case& test) {
  const int output = test.graph().outputs.front();
  Bytes data(test.bindings.at(output).tensor.data.size());
  std::vector<protocol::OutputBuffer> buffers = {{data}};
  EXPECT_EQ(driver.prepare(test.model).status, protocol::Prepared::Status::Ready);
  EXPECT_EQ(driver.execute({inputs_of(test)}, buffers).status, protocol::Executed::Status::Done);
  driver.release();
  return unpack(test.graph().operands[output].type, data);
}

Values result_of(std::string_view variant, const Case& test) {
  return result_of(*open_variant(variant), test);
}

bool differs(const std::string& variant, const Case& test) {
  SeededDriver oracle;
  const Values result = result_of(variant, test);
  return result != result_of(oracle, test) &&
         (variant == "float32" || result != result_of("float32", test));
}

// Only cases of the operation alone count, lest a neighbour make the difference.
bool differs_in_suite(const std::string& variant, const std::string& op, const OpSet& set) {
  Selection selection{.ops = {canonical_name(op)}};
  selection.suite.op_set = &set;
  const auto source = open_cases(selection);
  while (const auto batch = source->next()) {
    for (const Case& test : batch->load()) {
      const bool alone = test.expect == Expectation::Pass && test.graph().operations.size() == 1 &&
                         test.graph().outputs.size() == 1;
      if (alone && differs(variant, test)) return true;
    }
  }
  return false;
}

void expect_differences(const std::vector<std::string>& variants,
                        const std::vector<std::string>& ops, const OpSet& set = kNnapi) {
  for (const std::string& variant : variants) {
    for (const std::string& op : ops) {
      EXPECT_TRUE(differs_in_suite(variant, op, set)) << variant << " never changes " << op;
    }
  }
}

TEST(Variants, EachWayToSumChangesEachSumOfProducts) {
  expect_differences({"reversed", "pairwise", "fma", "float16_arithmetic"},
                     {"CONV_2D", "DEPTHWISE_CONV_2D", "GROUPED_CONV_2D", "TRANSPOSE_CONV_2D",
                      "FULLY_CONNECTED", "BATCH_MATMUL", "L2_POOL_2D", "L2_NORMALIZATION",
                      "INSTANCE_NORMALIZATION", "LOCAL_RESPONSE_NORMALIZATION"});
}

// With no product to fuse, `fma` is the plain forward sum.
TEST(Variants, OrderAndPrecisionChangeEachPlainSum) {
  expect_differences({"reversed", "pairwise", "float16_arithmetic"},
                     {"AVERAGE_POOL_2D", "MEAN", "REDUCE_SUM", "SOFTMAX", "LOG_SOFTMAX"});
}

TEST(Variants, TheWaysToSumReachOnnx) {
  expect_differences({"reversed", "float16_arithmetic"},
                     {"Conv",
                      "ConvTranspose",
                      "MatMul",
                      "Gemm",
                      "AveragePool",
                      "GlobalAveragePool",
                      "LpPool",
                      "GlobalLpPool",
                      "ReduceL1",
                      "ReduceL2",
                      "ReduceLogSum",
                      "ReduceMean",
                      "ReduceSum",
                      "ReduceSumSquare",
                      "Softmax",
                      "LogSoftmax",
                      "LpNormalization",
                      "LRN",
                      "InstanceNormalization",
                      "MeanVarianceNormalization"},
                     kOnnx);
  expect_differences({"reversed"}, {"GroupNormalization", "LayerNormalization", "RMSNormalization"},
                     kOnnx);
  expect_differences({"pairwise", "fma", "winograd"}, {"Conv"}, kOnnx);
}

TEST(Variants, Float32AndWinogradChangeAConvolution) {
  expect_differences({"float32", "winograd"}, {"CONV_2D"});
}

TEST(Variants, FixedPointChangesQuantizedArithmetic) {
  expect_differences(
      {"fixed_point_half_up", "fixed_point_half_even"},
      {"CONV_2D", "FULLY_CONNECTED", "AVERAGE_POOL_2D", "MEAN", "ADD", "SUB", "MUL"});
}

TEST(Variants, Float16StorageChangesComputedAndMovedData) {
  expect_differences({"float16_storage"}, {"ADD", "CONV_2D", "RESHAPE"});
}

TEST(Variants, Float16StorageRoundsInputsAndResultsOfARelaxedModelOnly) {
  Case test = test::add_case(test::kF32, {2049, 2048}, {-2048, 1}, {1, 2049});
  EXPECT_EQ(result_of("float16_storage", test), (Values{1, 2049}));
  test.model.relaxed = true;
  EXPECT_EQ(result_of("float16_storage", test), (Values{0, 2048}));
}

TEST(Variants, FlushToZeroFlushesInputsAndResults) {
  for (const auto& [type, least] : {std::pair{test::kF32, 0x1p-126}, {test::kF16, 0x1p-14}}) {
    const Case test =
        test::add_case(type, {least / 2, least * 1.5}, {least, -least}, {least * 1.5, least / 2});
    EXPECT_EQ(result_of("flush_to_zero", test), (Values{least, 0}));
    EXPECT_EQ(result_of("float32", test), (Values{least * 1.5, least / 2}));
  }
}

TEST(Variants, TiesInOtherQuantizedResultsFollowTheRule) {
  test::CaseBuilder builder;
  const int input = builder.input(test::kF32, {4}, {-2.5, -1.5, 1.5, 2.5});
  const int output = builder.output(OperandType::TensorQuant8Signed, {4}, {-3, -2, 2, 3});
  builder.operation("QUANTIZE", {input}, {output});
  EXPECT_EQ(result_of("fixed_point_half_up", builder.built()), (Values{-2, -1, 2, 3}));
  EXPECT_EQ(result_of("fixed_point_half_even", builder.built()), (Values{-2, -2, 2, 2}));
}

TEST(Rescale, RoundsTwiceOrOnce) {
  EXPECT_EQ(rescale_rounding_twice(5, 0.25), 2);  // 2.5 goes to 3, and then 1.5 to 2.
  EXPECT_EQ(rescale_half_even(5, 0.25), 1);
  EXPECT_EQ(rescale_half_even(10, 0.25), 2);
  EXPECT_EQ(rescale_half_even(-10, 0.25), -2);
  EXPECT_EQ(rescale_half_even(-14, 0.25), -4);
  EXPECT_EQ(rescale_half_even(3, 6), 18);
}

TEST(Summation, EachRoundsInItsOwnPlaces) {
  const std::vector<Product> small_last = {{0x1p24}, {1}, {1}, {1}};
  EXPECT_EQ(sum_forward<to_single>(small_last), 0x1p24);
  EXPECT_EQ(sum_pairwise(small_last), 0x1p24 + 2);
  EXPECT_EQ(sum_reversed(small_last), 0x1p24 + 4);

  const std::vector<Product> long_product = {{-0x1p24}, {4097, 4097}};
  EXPECT_EQ(sum_forward<to_single>(long_product), 8192);
  EXPECT_EQ(sum_fused(long_product), 8193);

  const std::vector<Product> denormal_halves(2, {0x1p-126, 0.5});
  EXPECT_EQ(sum_forward<to_single>(denormal_halves), 0x1p-126);
  EXPECT_EQ(sum_forward<to_flushed_single>(denormal_halves), 0);
}

}  // namespace
}  // namespace nnconform::variants
