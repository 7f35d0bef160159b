#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "formats/case_json.h"
#include "harness/compare/compare.h"
#include "suite/cases/computed_plan.h"
#include "suite/common/random.h"
#include "suite/sample/compute.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

Recipe recipe_for(std::string_view op, std::string_view row = "float32") {
  const OpTable& table = *find_op(op);
  const auto found = std::find_if(table.rows.begin(), table.rows.end(),
                                  [&](const TypeRow& each) { return each.label == row; });
  return {.sampling = &sampling_of(table), .row = static_cast<int>(found - table.rows.begin())};
}

Case planned(std::string_view op, const std::string& name) {
  for (PlannedCase& plan : plan_computed_cases(sampling_of(*find_op(op)), {})) {
    if (plan.name == name) return realize(plan).value();
  }
  throw std::runtime_error("no case is planned as " + name);
}

const Binding& output_of(const Case& test) { return test.bindings.at(test.graph().outputs[0]); }

std::vector<std::string> problems_with(const Case& test, const std::vector<double>& answer) {
  const OperandType type = test.graph().operands[test.graph().outputs[0]].type;
  const std::vector<protocol::OutputReply> replies = {
      {output_of(test).tensor.shape, pack(type, answer)}};
  return compare_outputs(test, replies).problems;
}

// The first outputs of SplitMix64 for seed 0, worked out from the formula.
TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Sampler, ARecipeDecidesItsCase) {
  Recipe recipe = recipe_for("ADD");
  const std::string first = format_case(compute_case(recipe).value().test);
  EXPECT_EQ(format_case(compute_case(recipe).value().test), first);
  recipe.seed = 1;
  EXPECT_NE(format_case(compute_case(recipe).value().test), first);
}

TEST(Sampler, APinChangesItsOwnChoiceAndNoIndependentOne) {
  Recipe recipe = recipe_for("MAX_POOL_2D");
  recipe.pins = {{"H", 9}, {"W", 9}};
  const Choices before = draw_inputs(recipe).value().choices;
  recipe.pins["C"] = 33;
  recipe.pins["stride_width"] = 1000;
  const Choices after = draw_inputs(recipe).value().choices;
  EXPECT_EQ(after.at("C").value, 33);
  EXPECT_EQ(after.at("stride_width").value, after.at("stride_width").highest);
  EXPECT_EQ(after.at("filter_width").value, before.at("filter_width").value);
}

TEST(Sampler, ADrawThatBreaksARuleGivesNothing) {
  Recipe recipe = recipe_for("MAX_POOL_2D");
  recipe.pins = {{"H", 9}, {"W", 9}, {"N", 0}};
  EXPECT_TRUE(draw_inputs(recipe));
  recipe.pins["C"] = 0;
  EXPECT_FALSE(draw_inputs(recipe));
}

TEST(Plan, CoversEachPairOfRowFormAndOption) {
  const OpTable& table = *find_op("CONV_2D");
  std::set<std::pair<int, int>> row_and_form;
  std::set<std::pair<int, int64_t>> row_and_activation;
  std::set<std::pair<int64_t, int64_t>> layout_and_activation;
  std::set<std::string> names;
  for (PlannedCase& plan : plan_computed_cases(sampling_of(table), {})) {
    EXPECT_TRUE(names.insert(plan.name).second) << plan.name;
    if (plan.any_form || !realize(plan)) continue;
    const auto& pins = plan.recipe.pins;
    row_and_form.emplace(plan.recipe.row, plan.recipe.form);
    row_and_activation.emplace(plan.recipe.row, pins.at("activation"));
    if (pins.contains("nchw"))
      layout_and_activation.emplace(pins.at("nchw"), pins.at("activation"));
  }
  EXPECT_EQ(row_and_form.size(), table.rows.size() * table.forms.size());
  EXPECT_EQ(row_and_activation.size(), table.rows.size() * 4);
  EXPECT_EQ(layout_and_activation.size(), 2U * 4);
}

TEST(Plan, SpecialValuesThatAreLeftOpenAreOptIn) {
  const auto count_special = [](bool wanted) {
    const auto plans =
        plan_computed_cases(sampling_of(*find_op("ADD")), {.special_values = wanted});
    return std::count_if(plans.begin(), plans.end(), [](const PlannedCase& plan) {
      return plan.recipe.style == Style::Special;
    });
  };
  EXPECT_EQ(count_special(false), 0);
  EXPECT_GT(count_special(true), 0);
}

TEST(Plan, ASaturatingCaseReachesBothEnds) {
  const Case test = planned("ADD", "add/computed/saturating/quant8");
  const auto codes = unpack(OperandType::TensorQuant8, output_of(test).tensor.data);
  EXPECT_THAT(codes, testing::IsSupersetOf({0, 255}));
}

// A sum of all the elements of a vector.
Case long_sum(Style style) {
  Recipe recipe = recipe_for("FULLY_CONNECTED");
  recipe.style = style;
  recipe.pins = {{"K", 4096}, {"U", 1}, {"activation", 0}};
  for (;; ++recipe.seed) {
    if (const auto computed = compute_case(recipe)) return computed->test;
  }
}

TEST(Bounds, ASumIsAllowedKRoundingsOfItsMagnitudes) {
  const Case test = long_sum(Style::Mixed);
  const auto x = unpack(OperandType::TensorFloat32, test.bindings.at(0).tensor.data);
  const auto w = unpack(OperandType::TensorFloat32, test.graph().operands[1].data);
  double magnitude = 0;
  for (size_t i = 0; i < w.size(); ++i) magnitude += std::abs(x[i] * w[i]);
  const double wanted = 4096 * 0x1p-24 * magnitude;
  EXPECT_NEAR(output_of(test).bound.at(0), wanted, wanted * 0.02);
}

TEST(Bounds, AnExactProbeCatchesOneLostTerm) {
  const Case test = long_sum(Style::Integers);
  EXPECT_LT(output_of(test).bound.at(0), 1e-3);
}

TEST(Bounds, FedDataIsNoExactProbe) {
  Recipe recipe = recipe_for("REDUCE_SUM");
  recipe.style = Style::Integers;
  const std::array givens = {Given{.shape = Extents{3}, .values = {1000.1, 0.3, -1000.2}}};
  EXPECT_GT(output_of(compute_case(recipe, givens).value().test).bound.at(0), 2000 * 0x1p-24);
}

TEST(Bounds, TruncationFailsWhereNoiseOfTheSameSizeDoesNot) {
  const Case test = planned("ADD", "add/computed/rounding/quant8");
  const auto right = unpack(OperandType::TensorQuant8, output_of(test).tensor.data);
  std::vector<double> biased = right;
  std::vector<double> noisy = right;
  const auto& elements = output_of(test).unbiased;
  for (size_t i = 0; i < elements.size(); i += 2) {
    biased[elements[i]] -= 1;
    noisy[elements[i]] += i % 4 == 0 ? 1 : -1;
  }
  EXPECT_THAT(problems_with(test, biased), testing::ElementsAre(testing::HasSubstr("biased")));
  EXPECT_THAT(problems_with(test, noisy), testing::IsEmpty());
  EXPECT_EQ(output_of(parse_case(format_case(test))).unbiased, elements);
}

TEST(Bounds, ATieIsNoCase) {
  const auto argmax_of = [](const std::vector<Wide>& values) {
    return compute_case(recipe_for("ARGMAX"),
                        std::array{Given{.shape = Extents{3}, .values = values}});
  };
  EXPECT_TRUE(argmax_of({1, 3, 2}));
  EXPECT_FALSE(argmax_of({3, 3, 2}));
  EXPECT_FALSE(argmax_of({0, 0, -2}));
}

}  // namespace
}  // namespace nnconform
