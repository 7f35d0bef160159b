#include "harness/compare/compare.h"

#include <cmath>

#include <gmock/gmock.h>

#include "model/testing.h"
#include "suite/common/random.h"

namespace nnconform::test {
namespace {

using testing::HasSubstr;

// The problems found, or "" if the answer passes.
std::string judge_answer(const Case& test, const std::vector<Values>& answer) {
  std::vector<protocol::OutputReply> replies;
  for (size_t i = 0; i < answer.size(); ++i) {
    const int index = test.graph().outputs[i];
    replies.push_back(
        {test.bindings.at(index).tensor.shape, pack(test.graph().operands[index].type, answer[i])});
  }
  std::string problems;
  for (const std::string& problem : compare_outputs(test, replies).problems) problems += problem;
  return problems;
}

bool passes(const Case& test, double answer) { return judge_answer(test, {{answer}}).empty(); }

Case sum_of(OperandType type, double expected) { return add_case(type, {0}, {0}, {expected}); }

Case reshape_of(OperandType type, double value, bool after_a_sum = false) {
  CaseBuilder b;
  int moved = b.input(type, {1}, {value});
  if (after_a_sum) {
    const int sum = b.temporary(type, {1});
    b.operation("ADD", {moved, b.constant(type, {1}, {0}), b.int32(0)}, {sum});
    moved = sum;
  }
  b.operation("RESHAPE", {moved, b.constant(kI32, {1}, {1})}, {b.output(type, {1}, {value})});
  return b.built();
}

TEST(Compare, EachTypeHasNnapisTolerance) {
  EXPECT_TRUE(passes(sum_of(kF32, 0), 0.99e-5));
  EXPECT_FALSE(passes(sum_of(kF32, 0), 1.01e-5));
  EXPECT_TRUE(passes(sum_of(kF32, 0x1p23), 0x1p23 + 5));
  EXPECT_FALSE(passes(sum_of(kF32, 0x1p23), 0x1p23 + 6));
  EXPECT_TRUE(passes(sum_of(kF16, 1), 1 + 10 * 0x1p-10));
  EXPECT_FALSE(passes(sum_of(kF16, 1), 1 + 11 * 0x1p-10));
  EXPECT_TRUE(passes(sum_of(kQuant8, 7), 8));
  EXPECT_FALSE(passes(sum_of(kQuant8, 7), 9));
  EXPECT_FALSE(passes(sum_of(kI32, 7), 8));
}

TEST(Compare, Float32HasTheFloat16ToleranceWhenRelaxedOrBesideFloat16) {
  Case relaxed = sum_of(kF32, 1);
  Case mixed = relaxed;
  relaxed.model.relaxed = true;
  mixed.graph().operands.push_back({.type = kF16});
  EXPECT_TRUE(passes(relaxed, 1.009));
  EXPECT_TRUE(passes(mixed, 1.009));
  EXPECT_FALSE(passes(relaxed, 1.011));
}

TEST(Compare, SpecialValuesMatchOnlyThemselves) {
  EXPECT_TRUE(passes(sum_of(kF32, NAN), NAN));
  EXPECT_FALSE(passes(sum_of(kF32, NAN), 0));
  EXPECT_FALSE(passes(sum_of(kF32, 0), NAN));
  EXPECT_TRUE(passes(sum_of(kF32, INFINITY), INFINITY));
  EXPECT_FALSE(passes(sum_of(kF32, INFINITY), 3e38));
  EXPECT_FALSE(passes(sum_of(kF32, INFINITY), -INFINITY));
  EXPECT_TRUE(passes(reshape_of(kF32, 0), -0.0));
}

TEST(Compare, MovedDataIsExactUnlessRelaxedRequantizedOrComputedEarlier) {
  EXPECT_FALSE(passes(reshape_of(kF32, 1), 1 + 0x1p-23));
  EXPECT_FALSE(passes(reshape_of(kQuant8, 7), 8));
  EXPECT_TRUE(passes(reshape_of(kF32, 1, /*after_a_sum=*/true), 1 + 0x1p-23));
  Case relaxed = reshape_of(kF32, 1);
  relaxed.model.relaxed = true;
  EXPECT_TRUE(passes(relaxed, 1.001));
  Case requantized = reshape_of(kQuant8, 7);
  requantized.graph().operands[0].scale = 2;
  EXPECT_TRUE(passes(requantized, 8));
}

TEST(Compare, ACaseCanSetItsOwnToleranceOrBoundOrIgnoreAnOutput) {
  Case test = sum_of(kF32, 10);
  test.tolerance.atol = 1;
  EXPECT_TRUE(passes(test, 11));
  test.bindings.at(3).bound = {0.5};
  EXPECT_FALSE(passes(test, 11));
  test.bindings.at(3).ignored = true;
  EXPECT_TRUE(passes(test, NAN));
}

TEST(Compare, NamesTheWorstElement) {
  Case test = add_case(kF32, Values(4), Values(4), {1, 2, 3, 4});
  test.bindings.at(3).tensor.shape = {2, 2};
  EXPECT_EQ(judge_answer(test, {{1, 2.5, -3, 4}}),
            "output 0 (TENSOR_FLOAT32 [2, 2]): 2 of 4 elements differ; the worst is at [1, 0]: "
            "expected 3, actual -3, allowed error 1.18e-05");
}

TEST(Compare, AWrongShapeFailsEvenWithTheRightBytes) {
  const Case test = add_case(kF32, {0, 0}, {0, 0}, {0, 0});
  const std::vector<protocol::OutputReply> replies = {{Extents{1, 2}, Bytes(8)}};
  EXPECT_THAT(compare_outputs(test, replies).problems,
              testing::ElementsAre(HasSubstr("shape is [1, 2], expected [2]")));
}

// Only the types of the inputs matter to the comparison.
std::vector<int> typed_inputs(CaseBuilder& b, const std::vector<OperandType>& types) {
  std::vector<int> inputs;
  inputs.reserve(types.size());
  for (const OperandType type : types) inputs.push_back(b.input(type, {}));
  return inputs;
}

constexpr OperandType kReal = OperandType::Float32;
constexpr OperandType kInt = OperandType::Int32;
constexpr OperandType kFlag = OperandType::Bool;

Values boxes(const Values& corners) {
  Values all;
  for (const double corner : corners) all.insert(all.end(), 4, corner);
  return all;
}

Case nms_case(const Values& scores, const Values& corners) {
  CaseBuilder b;
  const auto inputs = typed_inputs(b, {kF32, kF32, kI32, kReal, kInt, kInt, kReal, kReal, kReal});
  b.operation("BOX_WITH_NMS_LIMIT", inputs,
              {b.output(kF32, {3}, scores), b.output(kF32, {3, 4}, boxes(corners)),
               b.output(kI32, {3}, {1, 1, 1}), b.output(kI32, {3}, {0, 0, 1})});
  return b.built();
}

TEST(Compare, RowsMayMoveTogetherWithinTheirGroupOnly) {
  const Case test = nms_case({9, 8, 7}, {1, 2, 3});
  const auto answer = [&](const Values& scores, const Values& corners, const Values& images) {
    return judge_answer(test, {scores, boxes(corners), {1, 1, 1}, images});
  };
  EXPECT_EQ(answer({8, 9, 7}, {2, 1, 3}, {0, 0, 1}), "");
  EXPECT_NE(answer({8, 9, 7}, {1, 2, 3}, {0, 0, 1}), "");
  EXPECT_NE(answer({9, 9, 7}, {1, 1, 3}, {0, 0, 1}), "");
  EXPECT_NE(answer({9, 7, 8}, {1, 3, 2}, {0, 0, 1}), "");
  EXPECT_NE(answer({7, 9, 8}, {3, 1, 2}, {1, 0, 0}), "");
}

TEST(Compare, ARowThatFitsTwoPlacesGivesWay) {
  Case test = nms_case({2, 1, 7}, {1, 1, 3});
  test.tolerance.atol = 1;
  EXPECT_EQ(judge_answer(test, {{1.5, 3, 7}, boxes({1, 1, 3}), {1, 1, 1}, {0, 0, 1}}), "");
}

TEST(Compare, RowsPastTheCountAreUnspecified) {
  CaseBuilder b;
  const auto inputs = typed_inputs(b, {kF32, kF32, kF32, kReal, kReal, kReal, kReal, kFlag, kInt,
                                       kInt, kInt, kReal, kReal, kFlag});
  b.operation("DETECTION_POSTPROCESSING", inputs,
              {b.output(kF32, {2, 2}, {9, 0, 8, 7}), b.output(kF32, {2, 2, 4}, Values(16)),
               b.output(kI32, {2, 2}, Values(4)), b.output(kI32, {2}, {1, 2})});
  const auto answer = [&](const Values& scores, const Values& counts) {
    return judge_answer(b.built(), {scores, Values(16), Values(4), counts});
  };
  EXPECT_EQ(answer({9, NAN, 7, 8}, {1, 2}), "");
  EXPECT_NE(answer({0, 9, 8, 7}, {1, 2}), "");
  EXPECT_NE(answer({9, 0, 8, 0}, {1, 2}), "");
  EXPECT_NE(answer({9, 0, 8, 7}, {2, 2}), "");
}

TEST(Compare, DrawsAreJudgedByTheirFrequencies) {
  constexpr int kDraws = 4000;
  CaseBuilder b;
  const std::vector inputs = {b.input(kF32, {1, 2}, {0, std::log(3)}), b.int32(kDraws),
                              b.constant(kI32, {2}, {1, 2})};
  b.operation("RANDOM_MULTINOMIAL", inputs, {b.output(kI32, {1, kDraws}, Values(kDraws))});
  const auto answer = [&](int zeros, double first = 0) {
    Values draws(kDraws, 1);
    std::fill_n(draws.begin(), zeros, 0);
    draws[0] = first;
    // Sorted draws are not independent.
    Random random(0);
    for (int i = kDraws - 1; i > 0; --i) std::swap(draws[i], draws[random.between(0, i)]);
    return judge_answer(b.built(), {draws});
  };
  EXPECT_EQ(answer(1050), "");
  EXPECT_THAT(answer(2000), HasSubstr("class 0 has frequency 0.5000, expected 0.2500"));
  EXPECT_THAT(answer(1000, 2), HasSubstr("class 2, which cannot be drawn"));
}

}  // namespace
}  // namespace nnconform::test
