// Runs the generated GoogleTest cases on a driver.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>

#include <gtest/gtest.h>

#include "cli/commands.h"
#include "cli/driver_options.h"
#include "harness/runner/judge.h"
#include "harness/runner/process_results.h"
#include "suite/cases/computed_plan.h"
#include "suite/cases/mutations.h"
#include "suite/cases/op_suite.h"
#include "suite/common/examples.h"
#include "suite/common/spec_tests.h"
#include "validator/pack_loader.h"

namespace nnconform {
namespace {

// What ctest is told to read as "skipped".
constexpr int kNoVerdict = 77;

struct SourceLine {
  std::string file;
  int line;
};

SourceLine source_of(const OpTable& table, const SpecTest& test) {
  std::string_view origin = sampling_of(table).origin;
  for (const Check& check : table.checks) {
    if (check.id == test.subject) origin = check.origin;
  }
  for (const Example& example : examples_of(table)) {
    if (example.name == test.subject) origin = example.origin;
  }
  const size_t colon = origin.rfind(':');
  return {std::string(origin.substr(0, colon)), std::stoi(std::string(origin.substr(colon + 1)))};
}

std::vector<Case> computed_cases(const OpTable& table) {
  std::vector<Case> cases;
  for (PlannedCase& plan : plan_computed_cases(sampling_of(table), {})) {
    if (auto test = realize(plan)) cases.push_back(std::move(*test));
  }
  return cases;
}

std::vector<Case> cases_of(const OpSuite& suite, const SpecTest& test) {
  if (test.kind == SpecTest::Kind::Negative) {
    for (const Check* check : suite.checks()) {
      if (check->id == test.subject) return {suite.negative(*check)};
    }
    return {};
  }
  // The case's name has the version where the test's has not.
  const auto without_op = [](std::string_view name) { return name.substr(name.find('/')); };
  for (const Case& example : suite.examples()) {
    if (without_op(example.name) != without_op(test.subject)) continue;
    return test.kind == SpecTest::Kind::Example ? std::vector{example} : suite.variations(example);
  }
  return {};
}

// Of every version.
std::vector<Case> cases_of(const OpTable& table, const SpecTest& test) {
  if (test.kind == SpecTest::Kind::Computed) return computed_cases(table);
  static std::map<std::pair<const OpTable*, int>, OpSuite> suites;
  std::vector<Case> cases;
  for (const int version : versions_to_test(table)) {
    const OpSuite& suite = suites.try_emplace({&table, version}, table, version).first->second;
    std::ranges::move(cases_of(suite, test), std::back_inserter(cases));
  }
  return cases;
}

class DriverTest : public testing::Test {
 public:
  DriverTest(const OpTable& table, const SpecTest& test, DriverClient& driver)
      : table_(table), test_(test), driver_(driver) {}

  void TestBody() override {
    const auto [file, line] = source_of(table_, test_);
    std::string reason = "there is no case";
    bool reached_verdict = false;
    try {
      for (const Case& test : cases_of(table_, test_)) {
        const auto [status, message, log, detail, failure] = judge(test, driver_);
        if (is_failure(status)) {
          ADD_FAILURE_AT(file.c_str(), line) << to_string(status) << ": " << test.name << '\n'
                                             << message << '\n'
                                             << log;
        }
        reached_verdict = reached_verdict || status != Status::Unsupported;
        reason = message;
      }
    } catch (const FormatError& error) {
      GTEST_FAIL_AT(file.c_str(), line) << error.what();
    }
    if (!reached_verdict) GTEST_SKIP() << "unsupported: " << reason;
  }

 private:
  const OpTable& table_;
  const SpecTest& test_;
  DriverClient& driver_;
};

// As an environment, so that GoogleTest's own summary and reports show its failure.
class DriverProcess : public testing::Environment {
 public:
  explicit DriverProcess(DriverClient& driver) : driver_(driver) {}

  void TearDown() override {
    for (const Result& result : finish_process(driver_)) {
      const Verdict& verdict = result.verdict;
      ADD_FAILURE() << to_string(verdict.status) << ": " << result.name << '\n'
                    << verdict.message << '\n'
                    << verdict.log;
    }
  }

 private:
  DriverClient& driver_;
};

// Those of `pack` alone, or without one, of the built-in ops and of the environment's packs.
std::vector<const SpecTestSuite*> load_suites(const std::string& pack) {
  const std::vector<const SpecTestSuite*>& all = SpecTestSuite::all();
  if (pack.empty()) {
    load_op_packs_from_environment();
    return all;
  }
  const auto built_in = std::ssize(all);
  load_op_pack(pack);
  std::vector<const SpecTestSuite*> own(all.begin() + built_in, all.end());
  // The driver's process must load it too.
  const char* others = std::getenv(kPacksVariable);
  setenv(kPacksVariable, (pack + ":" + (others != nullptr ? others : "")).c_str(), 1);
  load_op_packs_from_environment();
  return own;
}

void register_tests(const std::vector<const SpecTestSuite*>& suites, DriverClient& driver) {
  for (const SpecTestSuite* suite : suites) {
    const OpTable& table = suite->table;
    for (const SpecTest& test : suite->tests) {
      const auto check = std::ranges::find(table.checks, test.subject, &Check::id);
      if (check != table.checks.end() && !can_be_broken(table, *check)) continue;
      const auto [file, line] = source_of(table, test);
      testing::RegisterTest(
          suite->name, test.name, nullptr, nullptr, file.c_str(), line,
          [&]() -> testing::Test* { return new DriverTest(table, test, driver); });
    }
  }
}

int run_tests(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  DriverSettings settings;
  CLI::App app("Runs the built-in suite as GoogleTest cases.", "nnconform-gtest");
  cli::add_driver_options(app, settings);
  std::string pack;
  app.add_option("--pack", pack, "Run the tests of this op pack alone")->type_name("PATH");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kAllIsWell : kCannotWork;
  }
  const std::vector<const SpecTestSuite*> suites = load_suites(pack);
  DriverClient driver(settings);
  register_tests(suites, driver);
  if (testing::GTEST_FLAG(list_tests)) return RUN_ALL_TESTS();
  driver.start_or_explain();
  testing::AddGlobalTestEnvironment(new DriverProcess(driver));
  if (RUN_ALL_TESTS() != 0) return kSomethingFailed;
  if (testing::UnitTest::GetInstance()->successful_test_count() > 0) return kAllIsWell;
  std::cerr << "nnconform-gtest: no test reached a verdict\n";
  return kNoVerdict;
}

}  // namespace
}  // namespace nnconform

int main(int argc, char** argv) {
  try {
    return nnconform::run_tests(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "nnconform-gtest: error: " << error.what() << '\n';
    return nnconform::kCannotWork;
  }
}
