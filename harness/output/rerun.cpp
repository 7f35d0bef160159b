#include "harness/output/rerun.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/output/stored_secrets.h"
#include "harness/report/escape.h"
#include "harness/runner/driver_catalog.h"
#include "harness/runner/process_results.h"
#include "harness/secrets/hide.h"
#include "harness/terms/filter.h"
#include "suite/cases/unnamed.h"
#include "suite/fuzz/fuzzer.h"

namespace nnconform {
namespace {

constexpr const char* kRequireAll = " --require '*'";

// The shell of whoever runs it puts a secret back in.
std::string option_word(const std::string& key, const std::string& value) {
  std::vector<secrets::Piece> pieces = secrets::hidden_option(key, value);
  pieces.front().text.insert(0, key + "=");
  std::string word;
  for (const auto& [text, is_variable] : pieces) {
    if (!text.empty()) word += is_variable ? '"' + text + '"' : quote_for_shell(text);
  }
  return word;
}

std::string driver_arguments(const DriverSettings& driver,
                             double usual_seconds = DriverSettings().timeout_seconds) {
  std::string words = " --driver " + quote_for_shell(secrets::hidden_driver(driver.driver));
  for (const auto& [key, value] : driver.options) {
    words += " --driver-option " + option_word(key, value);
  }
  if (driver.all_rules) words += " --all-rules";
  if (driver.timeout_seconds != usual_seconds) {
    words += fmt::format(" --timeout {}", driver.timeout_seconds);
  }
  return words;
}

std::string op_set_argument(const SuiteOptions& suite, const DriverSettings& driver) {
  const bool is_default = suite.op_set == &kNnapi && &default_op_set(driver.driver) == &kNnapi;
  return is_default ? "" : " --opset " + suite.op_set_text();
}

std::string path_argument(const std::string& path) {
  return " " + quote_for_shell(path.starts_with('-') && path != "-" ? "./" + path : path);
}

std::string rerun_command(const Invocation& invocation, const RunRecord& record,
                          const Result& result) {
  std::string command = quote_for_shell(invocation.program) + " run";
  command +=
      result.path.empty() ? " --op " + quote_for_shell(result.op) : path_argument(result.path);
  if (!result.path.empty() && record.selection.variations) command += " --variations";
  const SuiteOptions& suite = record.selection.suite;
  command += op_set_argument(suite, record.driver) + suite.precision_argument() +
             invocation.pack_arguments + driver_arguments(record.driver);
  if (suite.seed != kSuiteSeed) command += fmt::format(" --seed {}", suite.seed);
  if (suite.special_values) command += " --special-values";
  // An argument cannot hold a NUL, and the filter sees a name only that far.
  const std::string name = result.name.substr(0, result.name.find('\0'));
  return command + " --filter=" + quote_for_shell(name.empty() ? kUnnamed : filter_for_name(name));
}

}  // namespace

void settle(Result& result, const Requirements& requirements, const RunRecord& record,
            const Invocation& invocation) {
  hide_stored_secrets(result);
  const bool required = requirements.enforce(result, record);
  if (!is_failure(result.verdict.status) || is_about_process(result)) return;
  if (result.rerun.empty()) result.rerun = rerun_command(invocation, record, result);
  if (required) result.rerun += kRequireAll;
}

std::string refuzz_command(const Invocation& invocation, const RunRecord& record,
                           const Result& result) {
  const Selection& selection = record.selection;
  std::string command = quote_for_shell(invocation.program) + " fuzz" +
                        op_set_argument(selection.suite, invocation.driver) +
                        selection.suite.precision_argument();
  if (!selection.ops.empty()) command += fmt::format(" --op {}", fmt::join(selection.ops, ","));
  // They decide which case has the number.
  if (record.claims.is_given()) command += " --claims=" + quote_for_shell(record.claims.path);
  return fmt::format("{}{} --seed {} --case {}", command,
                     invocation.pack_arguments + driver_arguments(invocation.driver),
                     selection.suite.seed, Fuzzer::number_of(result.name));
}

std::string recheck_command(const Invocation& invocation, const Selection& selection,
                            const std::string& model, const std::vector<std::string>& inputs,
                            const std::map<std::string, int64_t>& extents) {
  std::string command = quote_for_shell(invocation.program) + " check" + path_argument(model) +
                        selection.suite.precision_argument() + invocation.pack_arguments +
                        driver_arguments(invocation.driver, kSecondsForModel);
  for (const std::string& input : inputs) command += " --input=" + quote_for_shell(input);
  for (const auto& [name, extent] : extents) {
    command += " --dim=" + quote_for_shell(fmt::format("{}={}", name, extent));
  }
  if (selection.suite.seed != kSuiteSeed)
    command += fmt::format(" --seed {}", selection.suite.seed);
  return command;
}

std::string save_command(const Result& result) {
  if (result.rerun.empty() || result.verdict.failure.kind == FailureKind::Required) return "";
  const bool is_of_check = !result.path.empty() && result.origin == result.path &&
                           result.rerun.find(" --filter=") == std::string::npos;
  return result.rerun + (is_of_check ? "" : " --shrink") + " --out nnconform-failures";
}

std::string replay_command(const Invocation& invocation, const std::string& path,
                           const Verdict& verdict) {
  return quote_for_shell(invocation.program) + " run" + path_argument(path) +
         invocation.pack_arguments + driver_arguments(invocation.driver) +
         (verdict.failure.kind == FailureKind::Required ? kRequireAll : "");
}

}  // namespace nnconform
