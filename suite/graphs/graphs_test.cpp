#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "model/format_error.h"
#include "suite/bounds/error_analysis.h"
#include "suite/cases/graph_plan.h"
#include "suite/common/case_edit.h"
#include "suite/fuzz/fuzzer.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

PlannedGraph plan_named(std::string_view op, std::string_view name) {
  const std::vector<PlannedGraph> plans = plan_graphs(*find_op(op), {});
  return plans.at(std::ranges::find(plans, name, &PlannedGraph::name) - plans.begin());
}

Case pad_conv(const std::string& variant) {
  return realize(plan_named("CONV_2D", "conv_2d/graph/pad_conv/" + variant + "/float32"))
      .value()
      .test;
}

std::vector<std::string> ops_in(const Case& test) {
  std::vector<std::string> ops;
  for (const Operation& operation : test.graph().operations) ops.push_back(operation.op);
  return ops;
}

int result_of(const Case& test, int operation) {
  return test.graph().operations[operation].outputs.front();
}

// A float32 step that reads the result of the one before it, or else these values.
Step step_of(const OpTable& table, int number, const std::vector<Wide>& values) {
  Step step{{.sampling = &sampling_of(table), .version = table.versions.back()}, {Setting()}};
  if (number == 0)
    step.settings[0].given = {.shape = Extents{std::ssize(values)}, .values = values};
  return step;
}

std::optional<Built> chain(const std::vector<std::string_view>& ops,
                           const std::vector<Wide>& values, const OpSet& set = kNnapi) {
  Built built;
  for (int number = 0; number < std::ssize(ops); ++number) {
    Step step = step_of(*find_op(ops[number], set), number, values);
    if (number > 0) step.settings[0].from = results_of(built, number - 1).front();
    if (!add_step(built, step)) return std::nullopt;
  }
  return finish(built) ? std::optional(built) : std::nullopt;
}

double widest_bound(const Case& test) {
  return peak_of(test.bindings.at(test.graph().outputs.back()).bound);
}

TEST(Patterns, ThePlainFormHidesWhatLiesBetween) {
  const Case test = pad_conv("plain");
  EXPECT_THAT(ops_in(test), ElementsAre("PAD", "CONV_2D"));
  EXPECT_EQ(test.op, "CONV_2D");
  EXPECT_EQ(test.graph().inputs.size(), 1);
  EXPECT_THAT(test.graph().outputs, ElementsAre(result_of(test, 1)));
  EXPECT_EQ(actual_shape(test, result_of(test, 1)), Extents({1, 5, 6, 4}));
}

TEST(Patterns, AVariantChangesOnlyWhatItNames) {
  const Case test = pad_conv("value");
  EXPECT_THAT(ops_in(test), ElementsAre("PAD_V2", "CONV_2D"));
  EXPECT_EQ(actual_shape(test, result_of(test, 1)), Extents({1, 5, 6, 4}));
}

TEST(Patterns, EachHasItsNearMisses) {
  const Case exposed = pad_conv("output=pad");
  EXPECT_THAT(exposed.graph().outputs, ElementsAre(result_of(exposed, 0), result_of(exposed, 1)));
  const Case shared = pad_conv("read_after=pad");
  EXPECT_THAT(ops_in(shared), ElementsAre("PAD", "CONV_2D", "ADD"));
  EXPECT_EQ(count_reads(shared.graph(), result_of(shared, 0)), 2);
  EXPECT_EQ(pad_conv("fed").graph().inputs.size(), 2);
}

TEST(Patterns, ANamedChoiceIsNoWeight) {
  const PlannedGraph plan = plan_named("CONV_2D", "conv_2d/graph/pad_implicit_conv/fed/float32");
  EXPECT_EQ(realize(plan).value().test.graph().inputs.size(), 2);
}

TEST(Patterns, OneTensorCanBeTwoOperands) {
  const Case test =
      realize(plan_named("SUB", "sub/graph/one_operand_twice/drawn1/float32")).value().test;
  const std::vector<int>& inputs = test.graph().operations.front().inputs;
  EXPECT_EQ(inputs[0], inputs[1]);
}

TEST(Patterns, AnOperandThatTheOpLacksIsAnError) {
  PlannedGraph plan = plan_named("CONV_2D", "conv_2d/graph/pad_conv/plain/float32");
  plan.ops.back() = find_op("RELU");
  EXPECT_THAT([&] { realize(plan); },
              testing::ThrowsMessage<FormatError>(
                  HasSubstr("nnapi_windows.yaml: pad_conv: RELU has no operand 'filter'")));
}

TEST(GraphBounds, AnExactInputLeavesTheOperationsOwnBound) {
  const Built built = chain({"REVERSE", "EXP"}, {1.5, 4.25}).value();
  EXPECT_EQ(widest_bound(built.test), widest_bound(built.steps.back().test));
}

TEST(GraphBounds, ARoundedInputWidensIt) {
  const Built built = chain({"EXP", "EXP"}, {1.5, 2.25}).value();
  EXPECT_GT(widest_bound(built.test), 9 * widest_bound(built.steps.back().test));
}

TEST(GraphBounds, NothingIsDecidedByARoundedValue) {
  EXPECT_TRUE(chain({"REVERSE", "FLOOR"}, {1.5, 4.25}));
  EXPECT_FALSE(chain({"EXP", "FLOOR"}, {1.5, 4.25}));
}

TEST(GraphBounds, RoundingMayNotLeaveADomain) {
  EXPECT_TRUE(chain({"SIN", "SQRT"}, {1, 2}));
  EXPECT_FALSE(chain({"SIN", "SQRT"}, {1, 1e-7}));
}

TEST(GraphBounds, NoStepReadsAResultThatIsLostInItsError) {
  EXPECT_TRUE(chain({"Swish", "Swish"}, {-2}, kOnnx));
  EXPECT_FALSE(chain({"Swish", "Swish"}, {-42}, kOnnx));
}

TEST(GraphBounds, ZerosAreNoAnswer) {
  EXPECT_TRUE(chain({"NEG", "RELU"}, {-1, 2}));
  EXPECT_FALSE(chain({"NEG", "RELU"}, {1, 2}));
}

TEST(FuzzedGraphs, AreLongAndJoinValues) {
  for (const OpSet* set : all_op_sets()) {
    const Fuzzer fuzzer(Selection{.suite = {.seed = 3, .op_set = set}});
    size_t longest = 0;
    int with_joins = 0;
    for (int number = 0; number < 400; ++number) {
      const Blueprint blueprint = fuzzer.draw(number).blueprint;
      longest = std::max(longest, blueprint.steps.size());
      const auto is_random_join = [](const Step& step) {
        return !step.vetted && step.settings.size() == 2 && step.settings[1].from;
      };
      with_joins += std::ranges::any_of(blueprint.steps, is_random_join) ? 1 : 0;
    }
    EXPECT_THAT(longest, testing::AllOf(testing::Gt(20), testing::Le(30))) << set->name;
    EXPECT_GT(with_joins, 10) << set->name;
  }
}

}  // namespace
}  // namespace nnconform
