#include "harness/gtest/case_tests.h"

#include <gmock/gmock.h>

#include "suite/cases/mutations.h"
#include "suite/common/examples.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> selected_tests(const OpTable& table, std::string_view text) {
  TestFilter filter(text);
  std::vector<std::string> names;
  for (const CaseTest& test : case_tests(suite_name(table), table, filter)) {
    names.push_back(test.name);
  }
  return names;
}

TEST(CaseTests, EachCaseIsOneTestThatItsOwnNameSelects) {
  const OpTable& table = *find_op("Not", kOnnx);
  TestFilter all("*");
  const std::vector<CaseTest> tests = case_tests("onnx_not", table, all);
  ASSERT_GT(tests.size(), 10);
  for (const CaseTest& test : tests) {
    EXPECT_THAT(selected_tests(table, test.make().name), ElementsAre(test.name));
    EXPECT_THAT(selected_tests(table, "onnx_not." + test.name), Contains(test.name));
    EXPECT_THAT(test.file, StartsWith("specs/"));
  }
  EXPECT_GT(tests.front().line, 0);
}

TEST(CaseTests, AGroupsNameSelectsItsTests) {
  const OpTable& add = *find_op("ADD");
  EXPECT_THAT(selected_tests(add, "ADD.broadcast/float32"), ElementsAre("broadcast/float32"));
  EXPECT_THAT(selected_tests(add, "ADD.broadcast/float32/variations"),
              AllOf(Contains("broadcast/float32/relaxed"), Each(StartsWith("broadcast/float32/"))));
  const OpTable& logical_not = *find_op("LOGICAL_NOT");
  EXPECT_THAT(selected_tests(logical_not, "*.computed"),
              AllOf(Not(IsEmpty()), Each(StartsWith("computed/"))));
  EXPECT_THAT(selected_tests(logical_not, "-*.computed"),
              AllOf(Not(IsEmpty()), Each(Not(StartsWith("computed/")))));
}

TEST(TestFilter, ADashInACasesNameExcludesNothing) {
  const OpTable& conv = *find_op("Conv", kOnnx);
  const TestFilter filter("conv-11/breaks/*:-conv-11/breaks/a-b:*/c");
  EXPECT_TRUE(filter.selects("onnx_conv", conv, "conv-11/breaks/a-c"));
  EXPECT_FALSE(filter.selects("onnx_conv", conv, "conv-11/breaks/a-b"));
  EXPECT_FALSE(filter.selects("onnx_conv", conv, "conv-11/breaks/c"));
  EXPECT_FALSE(filter.selects("onnx_conv", conv, "conv-22/breaks/a-c"));
  EXPECT_FALSE(filter.may_select("ADD", *find_op("ADD")));
  EXPECT_EQ(test_name(conv, "conv-11/breaks/a-c"), "breaks/a_c/v11");
}

TEST(TestFilter, OtherTestsOfTheProgramKeepTheirFilter) {
  for (const char* plain : {"*", "A.b:C.*-C.d:E.*", "sizes/Mine.Test/*-*/3"}) {
    EXPECT_EQ(TestFilter(plain).for_googletest(), plain);
  }
  TestFilter filter("Mine.*:add/broadcast/float32:-Mine.slow");
  filter.admit("ADD", "broadcast/float32");
  EXPECT_EQ(filter.for_googletest(), "Mine.*:add/broadcast/float32:ADD.*-Mine.slow");
}

TEST(CaseTests, ARulesGeneratedTestSaysWhatItsCaseExpects) {
  const OpTable& conv = *find_op("CONV_2D");
  const std::vector<BrokenRule> written = broken_rules_of(conv);
  TestFilter filter("CONV_2D.breaks/*");
  std::set<std::string> tested;
  for (const CaseTest& planned : case_tests("CONV_2D", conv, filter)) {
    const Case test = planned.make();
    if (!tested.insert(test.rule).second) continue;
    const auto rule = std::ranges::find(written, test.rule, &BrokenRule::rule);
    ASSERT_NE(rule, written.end()) << test.name;
    EXPECT_EQ(rule->expect, test.expect) << test.name;
    EXPECT_THAT(edits_of(conv, test), Not(IsEmpty())) << test.name;
  }
  EXPECT_EQ(tested.size(), written.size());
}

TEST(CaseTests, EveryRuleThatCanBeBrokenHasAGeneratedTest) {
  for (const OpTests* op : all_tests()) {
    const std::vector<BrokenRule> written = broken_rules_of(*op->table);
    for (const Check& check : op->table->checks) {
      if (!can_be_broken(*op->table, check)) continue;
      EXPECT_EQ(std::ranges::count(written, check.id, &BrokenRule::rule), 1) << check.id;
    }
  }
}

}  // namespace
}  // namespace nnconform
