#include <gmock/gmock.h>

#include "harness/quality/coverage.h"
#include "model/format_error.h"
#include "suite/cases/op_suite.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using testing::ElementsAre;

const Check& check_named(const OpTable& table, std::string_view id) {
  return *std::find_if(table.checks.begin(), table.checks.end(),
                       [&](const Check& check) { return check.id == id; });
}

TEST(OpSuite, ANegativeExpectsWhatItsRuleObligesADriverTo) {
  const OpSuite suite(*find_op("ADD"));
  const auto negative = [&](std::string_view id) {
    return suite.negative(check_named(suite.table(), id));
  };
  EXPECT_EQ(negative("ADD.a.rank").expect, Expectation::Invalid);
  EXPECT_EQ(negative("ADD.broadcastable").expect, Expectation::Error);
  EXPECT_FALSE(negative("ADD.broadcastable").optional_rule);
  EXPECT_TRUE(negative("ADD.activation.value").optional_rule);
}

TEST(OpSuite, AViolationThatBreaksAnotherRuleIsNoNegative) {
  const OpSuite suite(*find_op("ADD"));
  Check mismatched = check_named(suite.table(), "ADD.broadcastable");
  mismatched.violate = check_named(suite.table(), "ADD.activation.value").violate;
  EXPECT_THROW(suite.negative(mismatched), FormatError);
}

TEST(Coverage, NamesWhatNoPassingCaseReaches) {
  Coverage coverage;
  coverage.add(*find_op("MAX_POOL_2D"), [](const Case& test) {
    return !test.name.ends_with("/float16") &&
           test.name.find("explicit_nchw") == std::string::npos &&
           test.rule != "MAX_POOL_2D.input.rank";
  });
  EXPECT_THAT(coverage.gaps,
              ElementsAre("MAX_POOL_2D: no passing example has the form explicit+nchw",
                          "MAX_POOL_2D: no passing example has the type row float16",
                          "MAX_POOL_2D: no negative test raises MAX_POOL_2D.input.rank"));
  EXPECT_EQ(coverage.rows.covered, 3U);
  EXPECT_EQ(coverage.rows.total, 4U);
}

}  // namespace
}  // namespace nnconform
