#include "harness/baseline/evidence.h"

#include <set>

#include <fmt/core.h>

#include "harness/runner/judge.h"
#include "harness/runner/process_results.h"
#include "suite/cases/op_suite.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

// Fewer may be a few cases that were picked because they crash.
constexpr size_t kLeastLostAnswers = 5;
// Fewer may be the last operations of the run, which the driver has withdrawn.
constexpr size_t kLeastLostOps = 3;
constexpr int kMostProcessesLost = 3;

bool is_valid_case(const Result& result) {
  return result.facts.type != "invalid" && !is_about_process(result) && !result.waived();
}

bool was_declined(const Result& result) {
  return result.verdict.status == Status::Unsupported ||
         (result.verdict.status == Status::Fail &&
          result.verdict.failure.kind == FailureKind::Required);
}

// Right or wrong.
bool has_output(const Verdict& verdict) {
  const FailureKind kind = verdict.failure.kind;
  return verdict.status == Status::Pass ||
         (verdict.status == Status::Fail && kind != FailureKind::Required &&
          kind != FailureKind::Refused && kind != FailureKind::Execution &&
          kind != FailureKind::Protocol);
}

bool answers_an_example(const DriverSettings& settings) {
  DriverClient driver(settings);
  int processes_lost = 0;
  for (const OpTable* table : all_ops()) {
    const OpSuite suite(*table);
    for (const Case& example : suite.examples()) {
      if (example.expect != Expectation::Pass) continue;
      const Verdict verdict = judge(example, driver);
      if (has_output(verdict)) return true;
      const bool lost = verdict.status == Status::Crash || verdict.status == Status::Timeout;
      if (lost && ++processes_lost == kMostProcessesLost) return false;
    }
  }
  return false;
}

// A device that dies gives no output from then on.
std::optional<std::string> silence_at_the_end(const std::vector<Result>& results,
                                              const Gate& before, bool can_ask_driver) {
  size_t lost = 0;
  std::set<std::string_view> ops;
  std::string since = "for any valid case";
  for (size_t position = results.size(); position-- > 0;) {
    const Result& result = results[position];
    if (!is_valid_case(result)) continue;
    if (has_output(result.verdict)) {
      if (!can_ask_driver && ops.size() < kLeastLostOps) return std::nullopt;
      since = "after '" + result.name + "'";
      break;
    }
    if (before.findings[position].outcome != Outcome::Regression) continue;
    ++lost;
    ops.insert(result.op);
  }
  if (lost < kLeastLostAnswers) return std::nullopt;
  return fmt::format("the driver gave no output {}, and {} cases got worse", since, lost);
}

}  // namespace

std::optional<std::string> lack_of_verdicts(const std::vector<Result>& results) {
  bool has_valid_case = false;
  bool has_verdict = false;
  for (const Result& result : results) {
    if (is_valid_case(result) && !was_declined(result)) return std::nullopt;
    has_valid_case = has_valid_case || is_valid_case(result);
    has_verdict = has_verdict || (!was_declined(result) && !is_about_process(result));
  }
  if (!has_verdict) return "no case reached a verdict";
  if (has_valid_case) return "no case reached a verdict but those that must be refused";
  return std::nullopt;
}

std::optional<std::string> sign_of_dead_device(const std::vector<Result>& results,
                                               const Gate* before, const DriverSettings* driver) {
  for (const Result& result : results) {
    if (result.verdict.failure.kind != FailureKind::Declined) continue;
    return fmt::format("at '{}', the driver declined a model that it had accepted", result.name);
  }
  std::optional<std::string> sign = lack_of_verdicts(results);
  if (!sign && before != nullptr) sign = silence_at_the_end(results, *before, driver != nullptr);
  // The run may have been of operations that a working driver lacks.
  return sign && driver != nullptr && answers_an_example(*driver) ? std::nullopt : sign;
}

}  // namespace nnconform
