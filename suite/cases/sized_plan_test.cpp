#include "suite/cases/sized_plan.h"

#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "formats/case_json.h"
#include "harness/compare/compare.h"
#include "suite/cases/op_suite.h"
#include "suite/common/case_edit.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Ge;
using testing::IsEmpty;

// The default suite's computed cases of an operation whose names hold this text.
std::vector<Case> cases_with(std::string_view op, std::string_view text,
                             const OpSet& set = kNnapi) {
  std::vector<Case> cases;
  for (PlannedCase& plan : plan_computed_cases(sampling_of(*find_op(op, set)), {.op_set = &set})) {
    if (plan.name.find(text) == std::string::npos) continue;
    if (auto test = realize(plan)) cases.push_back(std::move(*test));
  }
  return cases;
}

std::vector<double> values_of(Case test, int index) {
  return unpack(test.graph().operands[index].type, *data_of(test, index));
}

// Whether the expected output still passes after this change to each element.
template <class Change>
bool passes_with(const Case& test, Change change) {
  const int index = test.graph().outputs.front();
  const OperandType type = test.graph().operands[index].type;
  const Tensor& expected = test.bindings.at(index).tensor;
  std::vector<double> values = unpack(type, expected.data);
  for (size_t i = 0; i < values.size(); ++i) values[i] = change(i, values[i]);
  const std::vector<protocol::OutputReply> replies = {{expected.shape, pack(type, values)}};
  return compare_outputs(test, replies).problems.empty();
}

TEST(RealSizes, ASoftmaxIsLongBeforeAlongAndAfterItsLanes) {
  std::set<int> places;
  for (const Case& test : cases_with("LOG_SOFTMAX", "=70001,")) {
    const Extents shape = *actual_shape(test, 0);
    const auto rank = std::ssize(shape);
    const std::vector<int>& inputs = test.graph().operations.front().inputs;
    const double axis = values_of(test, inputs[2])[0];
    const int64_t lane = (static_cast<int64_t>(axis) + rank) % rank;
    const int64_t longest = std::ranges::max_element(shape) - shape.begin();
    EXPECT_THAT(shape[longest], Ge(65536));
    EXPECT_FALSE(passes_with(test, [](size_t i, double v) { return i < 65536 ? v : 0; }));
    places.insert(static_cast<int>(std::clamp<int64_t>(longest - lane, -1, 1)));
  }
  EXPECT_THAT(places, ElementsAre(-1, 0, 1));
}

TEST(RealSizes, ALongReductionShowsOneLostTerm) {
  const std::vector<Case> cases = cases_with("MatMul", "=70001,reduced", kOnnx);
  ASSERT_EQ(cases.size(), 1U);
  EXPECT_THAT(*actual_shape(cases[0], 0), Contains(70001));
  EXPECT_FALSE(passes_with(cases[0], [](size_t, double v) { return v + 1; }));
}

TEST(RealSizes, ALayerHasTheWeightsOfMiniLmInFloatsAndInCodes) {
  std::set<bool> quantized;
  for (const Case& test : cases_with("FULLY_CONNECTED", "layer=feed_forward")) {
    const Operand& output = test.graph().operands[test.graph().outputs[0]];
    quantized.insert(is_quantized(output.type));
    EXPECT_THAT(*actual_shape(test, 1), ElementsAre(1536, 384));
    EXPECT_FALSE(passes_with(
        test, [&](size_t i, double v) { return i % 1536 < 1024 ? v : output.zero_point; }));
  }
  EXPECT_EQ(quantized.size(), 2U);
}

TEST(RealSizes, AnOpGetsNineAxesOnlyIfItAllowsThem) {
  for (const auto* op : {"Add", "Transpose", "ReduceSum", "Softmax"}) {
    const std::vector<Case> cases = cases_with(op, "9_axes", kOnnx);
    ASSERT_EQ(cases.size(), 1U) << op;
    EXPECT_EQ(highest_input_rank(cases[0]), 9) << op;
  }
  EXPECT_EQ(cases_with("ABS", "9_axes").size(), 1U);
  EXPECT_THAT(cases_with("ADD", "9_axes"), IsEmpty());
}

TEST(Sweeps, GiveEachCombinationInEachRow) {
  const std::vector<Case> cases = cases_with("MAX_POOL_2D", "narrow_2x2_strided,");
  std::set<std::string> names;
  for (const Case& test : cases) names.insert(test.name);
  EXPECT_EQ(names.size(), 5U * 2 * 5);  // Widths, layouts and rows.
  const auto some = cases_with("MAX_POOL_2D", "narrow_2x2_strided,W=3,nchw=1/quant8_signed");
  EXPECT_EQ(actual_shape(some.at(0), 0)->back(), 3);
}

TEST(SpecialValues, DroppingANanFailsWhereTheOpSetDefinesIt) {
  const std::vector<Case> cases = cases_with("Relu", "/nan/", kOnnx);
  EXPECT_EQ(cases.size(), 4U);
  for (const Case& test : cases) {
    EXPECT_TRUE(passes_with(test, [](size_t, double v) { return v; }));
    EXPECT_FALSE(passes_with(test, [](size_t, double v) { return std::isnan(v) ? 0 : v; }));
  }
}

TEST(SpecialValues, NoDefaultCaseHasANanThatAndroidsReferenceDrops) {
  for (const Case& test : cases_with("RELU6", "/float16")) {
    const auto values = values_of(test, 0);
    EXPECT_THAT(values, testing::Not(Contains(testing::IsNan()))) << test.name;
  }
}

TEST(SpecialValues, AMaskLeavesEachLaneALogit) {
  const Case test = cases_with("SOFTMAX", "negative_infinity/float32").at(0);
  EXPECT_THAT(values_of(test, 0), Contains(-HUGE_VAL));
  EXPECT_TRUE(passes_with(test, [](size_t, double v) { return std::isnan(v) ? 0 : v; }));
}

TEST(SpecialValues, TheSignOfZeroCountsOnlyWhereTheSpecSaysSo) {
  const auto unsigned_zeros = [](size_t, double v) { return v == 0 ? 0 : v; };
  const Case negated = parse_case(format_case(cases_with("NEG", "signed_zeros/float32").at(0)));
  EXPECT_TRUE(passes_with(negated, [](size_t, double v) { return v; }));
  EXPECT_FALSE(passes_with(negated, unsigned_zeros));
  EXPECT_TRUE(passes_with(cases_with("SIN", "/zeros/float32").at(0), unsigned_zeros));
}

std::optional<Case> other_side_of(std::string_view op, std::string_view id) {
  const OpSuite suite(*find_op(op));
  const auto checks = suite.table().checks;
  return suite.other_side(*std::ranges::find(checks, id, &Check::id));
}

TEST(OtherSide, ErrsInTheOppositeDirection) {
  EXPECT_EQ(actual_shape(other_side_of("CONV_2D", "CONV_2D.input.rank").value(), 0)->size(), 3U);
  const Case few = other_side_of("ADD", "ADD.input-count").value();
  EXPECT_EQ(few.graph().operations.front().inputs.size(), 2U);
  EXPECT_EQ(few.name, "add/breaks/input-count/other_side");

  const Case short_bias = other_side_of("FULLY_CONNECTED", "FULLY_CONNECTED.bias.shape").value();
  EXPECT_EQ(actual_shape(short_bias, 2)->front(), actual_shape(short_bias, 1)->front() - 1);
  const Case negative = other_side_of("ROI_ALIGN", "ROI_ALIGN.batch-in-range").value();
  EXPECT_THAT(values_of(negative, 2), Contains(testing::Lt(0)));
}

TEST(OtherSide, ABoundOnOneSideHasNone) {
  EXPECT_FALSE(other_side_of("CONV_2D", "CONV_2D.stride_width.min"));
  EXPECT_FALSE(other_side_of("ADD", "ADD.a.rank"));
  EXPECT_FALSE(other_side_of("ADD", "ADD.a.type"));
}

}  // namespace
}  // namespace nnconform
