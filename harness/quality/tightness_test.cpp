#include <algorithm>

#include <gmock/gmock.h>

#include "harness/compare/compare.h"
#include "harness/quality/coverage.h"
#include "suite/cases/computed_plan.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

bool passes_when_scaled(const Case& test, double factor) {
  std::vector<protocol::OutputReply> replies;
  for (const int index : test.graph().outputs) {
    const OperandType type = test.graph().operands[index].type;
    const Tensor& expected = test.bindings.at(index).tensor;
    std::vector<double> values = unpack(type, expected.data);
    for (double& value : values) value *= factor;
    replies.push_back({expected.shape, pack(type, values)});
  }
  return compare_outputs(test, replies).problems.empty();
}

TEST(Tightness, ALongSumInHalfPrecisionStaysLongAndFailsAnAnswerThatIsATenthOff) {
  for (const auto* op : {"FULLY_CONNECTED", "MEAN", "L2_POOL_2D", "RNN", "SOFTMAX"}) {
    int long_cases = 0;
    for (PlannedCase& plan : plan_computed_cases(sampling_of(*find_op(op)), {.seed = 7})) {
      const bool half = plan.name.ends_with("/float16") || plan.name.ends_with("/relaxed");
      if (!half || !plan.spec_name.starts_with("long")) continue;
      ++long_cases;
      const Case test = realize(plan).value();
      EXPECT_GT(element_count(test.bindings.at(0).tensor.shape), 1000) << test.name;
      EXPECT_TRUE(passes_when_scaled(test, 1)) << test.name;
      for (const double factor : {0.0, 0.9, 1.1}) {
        EXPECT_FALSE(passes_when_scaled(test, factor)) << test.name << " times " << factor;
      }
    }
    EXPECT_GE(long_cases, 2) << op;
  }
}

TEST(Tightness, ARemedyLeavesAnExtremeCaseALaneOfEqualLargestValues) {
  int found = 0;
  for (PlannedCase& plan : plan_computed_cases(sampling_of(*find_op("SOFTMAX")), {})) {
    if (!plan.name.ends_with("long_lane,extreme/quant8")) continue;
    ++found;
    const Case test = realize(plan).value();
    const Tensor& logits = test.bindings.at(0).tensor;
    const std::vector<double> codes = unpack(test.graph().operands[0].type, logits.data);
    ASSERT_GT(logits.shape.back(), 1000);
    EXPECT_THAT(std::vector(codes.begin(), codes.begin() + logits.shape.back()),
                testing::Each(std::ranges::max(codes)));
    EXPECT_FALSE(passes_when_scaled(test, 0));
  }
  EXPECT_EQ(found, 1);
}

Coverage coverage_of(const Sampling& sampling) {
  Coverage coverage;
  coverage.add_computed(sampling);
  return coverage;
}

TEST(Tightness, CoverageFailsOnABoundThatZerosMeet) {
  Sampling sampling = sampling_of(*find_op("SQRT"));
  EXPECT_THAT(coverage_of(sampling).gaps, IsEmpty());
  sampling.extra = [](const Frame&) { return expr::Real(1e6F); };
  EXPECT_THAT(coverage_of(sampling).gaps,
              Contains(HasSubstr("sqrt/computed/integers/float32 passes on an answer of zeros")));
}

TEST(Tightness, ARightAnswerOfZerosIsAllowedButCoversNothing) {
  Sampling sampling = sampling_of(*find_op("RELU6"));
  const Coverage usual = coverage_of(sampling);
  EXPECT_THAT(usual.gaps, IsEmpty());
  EXPECT_GT(usual.zero_answers, 0U);

  std::vector<Draw> draws(sampling.draws.begin(), sampling.draws.end());
  for (Draw& draw : draws) {
    if (draw.name != "input.range") continue;
    draw.value = [](const Frame&, Chooser&) { return expr::Numbers(std::vector<Wide>{-4, -1}); };
  }
  sampling.draws = draws;
  sampling.special_values = {};  // An infinity would give 6.
  EXPECT_THAT(coverage_of(sampling).gaps,
              Contains("RELU6: no computed case that zeros fail has the row float32"));
}

}  // namespace
}  // namespace nnconform
