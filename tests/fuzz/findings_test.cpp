#include <filesystem>

#include <gtest/gtest.h>

#include "formats/case_json.h"
#include "formats/json/text_input.h"
#include "tests/fuzz/contract.h"

namespace nnconform::contract {
namespace {

// Each file holds one case that once broke the contract. It names the rule that refuses it now, or
// else it must run.
std::vector<std::filesystem::path> finding_files() {
  const std::filesystem::directory_iterator folder(NNCONFORM_FINDINGS);
  return {begin(folder), end(folder)};
}

class Finding : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(Finding, KeepsTheContract) {
  const Case test = parse_case(read_text_file(GetParam()));
  const Outcome outcome = check(test.model, inputs_of(test));
  if (test.rule.empty()) {
    EXPECT_EQ(outcome.kind, Outcome::Kind::Ran) << to_string(outcome.diagnostics);
  } else {
    EXPECT_TRUE(has_rule(outcome.diagnostics, test.rule)) << to_string(outcome.diagnostics);
  }
}

INSTANTIATE_TEST_SUITE_P(, Finding, testing::ValuesIn(finding_files()),
                         [](const auto& each) { return each.param.stem().string(); });

}  // namespace
}  // namespace nnconform::contract
