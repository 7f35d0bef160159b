// Runs the generated GoogleTest cases on a driver.
#include <cstdlib>
#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "cli/commands.h"
#include "cli/driver_options.h"
#include "harness/compare/compare.h"
#include "harness/gtest/case_tests.h"
#include "harness/gtest/register.h"
#include "harness/runner/judge.h"
#include "harness/runner/process_results.h"
#include "kernels/executor.h"
#include "kernels/watch.h"
#include "suite/common/examples.h"
#include "validator/pack_loader.h"

namespace nnconform {
namespace {

// What ctest is told to read as "skipped".
constexpr int kNoVerdict = 77;

using Judge = std::function<Verdict(const Case&)>;

bool has_outputs(const Case& test) {
  return test.expect == Expectation::Pass && test.unsupported.empty();
}

Verdict judge_reference_here(const Case& test) {
  const CaseInHand in_hand(test.name);
  Execution execution = execute(test.model, inputs_of(test), {.precision = Precision::Fast});
  if (!execution.succeeded()) return {Status::Fail, to_string(execution.diagnostics)};
  std::vector<protocol::OutputReply> outputs;
  outputs.reserve(execution.outputs.size());
  for (Tensor& each : execution.outputs) outputs.push_back({each.shape, std::move(each.data)});
  Comparison comparison = compare_outputs(test, outputs);
  if (comparison.problems.empty()) return {};
  return {Status::Fail, fmt::to_string(fmt::join(comparison.problems, "\n"))};
}

void run_test(const OpTable& table, const CaseTest& planned, const Judge& judge_case) {
  const char* file = planned.file.c_str();
  try {
    const Case test = planned.make();
    const Verdict verdict = judge_case(test);
    if (verdict.status == Status::Unsupported) GTEST_SKIP() << "unsupported: " << verdict.message;
    if (!is_failure(verdict.status)) return;
    testing::Message edits;
    for (const std::string& edit : edits_of(table, test)) edits << "edit: " << edit << '\n';
    ADD_FAILURE_AT(file, planned.line) << to_string(verdict.status) << ": " << test.name << '\n'
                                       << edits << verdict.message << '\n'
                                       << verdict.log;
  } catch (const FormatError& error) {
    ADD_FAILURE_AT(file, planned.line) << error.what();
  }
}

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
std::vector<const OpTests*> load_ops(const std::string& pack) {
  if (pack.empty()) {
    load_op_packs_from_environment();
    return {all_tests().begin(), all_tests().end()};
  }
  const auto built_in = std::ssize(all_tests());
  load_op_pack(pack);
  std::vector<const OpTests*> own(all_tests().begin() + built_in, all_tests().end());
  // The driver's process must load it too.
  const char* others = std::getenv(kPacksVariable);
  setenv(kPacksVariable, (pack + ":" + (others != nullptr ? others : "")).c_str(), 1);
  load_op_packs_from_environment();
  return own;
}

void register_tests(const std::vector<const OpTests*>& ops, const Judge& judge_case,
                    const std::function<bool(const Case&)>& takes = nullptr) {
  TestFilter filter(testing::GTEST_FLAG(filter));
  for (const OpTests* op : ops) {
    const OpTable& table = *op->table;
    const std::string suite = suite_name(table);
    for (CaseTest& each : case_tests(suite, table, filter, takes)) {
      const auto test = std::make_shared<const CaseTest>(std::move(each));
      register_test(suite, test->name, test->file, test->line,
                    [&table, test, judge_case] { run_test(table, *test, judge_case); });
    }
  }
  testing::GTEST_FLAG(filter) = filter.for_googletest();
}

int run_tests(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  DriverSettings settings;
  CLI::App app("Runs the built-in suite as GoogleTest cases.", "nnconform-gtest");
  cli::add_driver_options(app, settings);
  std::string pack;
  app.add_option("--pack", pack, "Run the tests of this op pack alone")->type_name("PATH");
  bool in_process = false;
  app.add_flag("--in-process", in_process,
               "Run the reference's kernels in this process, where a debugger can stop in them");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kAllIsWell : kCannotWork;
  }
  if (in_process && (settings.driver != DriverSettings().driver || !settings.options.empty())) {
    throw std::runtime_error(
        "--in-process runs the reference, and takes no driver or option of one");
  }
  const std::vector<const OpTests*> ops = load_ops(pack);
  DriverClient driver(settings);
  const bool only_lists = testing::GTEST_FLAG(list_tests);
  if (in_process) {
    register_tests(ops, judge_reference_here, has_outputs);
  } else {
    if (!only_lists) driver.start_or_explain();
    testing::AddGlobalTestEnvironment(new DriverProcess(driver));
    register_tests(ops, [&](const Case& test) { return judge(test, driver); });
  }
  if (only_lists) return RUN_ALL_TESTS();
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
