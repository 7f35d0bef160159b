#include <set>

#include <gmock/gmock.h>

#include "suite/cases/case_source.h"
#include "suite/common/case_edit.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSubsetOf;

std::vector<Case> cases_of(const Selection& selection) {
  std::vector<Case> cases;
  const auto source = open_cases(selection);
  while (const auto batch = source->next())
    std::ranges::move(batch->load(), std::back_inserter(cases));
  return cases;
}

std::set<std::string> names_of(const Selection& selection) {
  std::set<std::string> names;
  for (const Case& test : cases_of(selection)) names.insert(test.name);
  return names;
}

TEST(Quick, HasEveryFormRowAndRuleOfAnOperation) {
  const OpTable& table = *find_op("MAX_POOL_2D");
  std::set<const void*> reached;
  std::set<std::string> broken;
  for (const Case& test : cases_of({.ops = {"MAX_POOL_2D"}, .quick = true})) {
    broken.insert(test.rule);
    if (test.expect != Expectation::Pass || !is_one_operation(test)) continue;
    reached.insert({signature_of(test).form, signature_of(test).row});
  }
  EXPECT_EQ(reached.size(), table.forms.size() + table.rows.size());
  for (const Check& check : table.checks) {
    if (std::ranges::count(check.id, '.') > 1) continue;
    EXPECT_THAT(broken, Contains(check.id));
  }
}

TEST(Quick, IsASmallPartWithEachKindOfCase) {
  const std::set<std::string> all = names_of({.ops = {"SUB"}});
  const std::set<std::string> quick = names_of({.ops = {"SUB"}, .quick = true});
  EXPECT_THAT(quick, IsSubsetOf(all));
  EXPECT_LT(quick.size() * 3, all.size());
  for (const char* kind : {"/concurrent", "/short_output", "=63/", "/rounding/quant8_signed",
                           "/constant=a", "/rerun=shapes", "/beside=weights"}) {
    EXPECT_THAT(quick, Contains(HasSubstr(kind)));
  }
}

TEST(Quick, OfOneVersionOfAnOpSetCoversThatVersion) {
  const SuiteOptions suite = {.op_set = &kOnnx, .version = 13};
  const std::set<std::string> quick = names_of({.ops = {"SUB"}, .suite = suite, .quick = true});
  for (const char* kind : {"=63/", "/rerun=shapes", "/uint64"})
    EXPECT_THAT(quick, Contains(testing::AllOf(testing::StartsWith("sub-13/"), HasSubstr(kind))));
}

}  // namespace
}  // namespace nnconform
