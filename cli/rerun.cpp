#include "cli/rerun.h"

#include <fmt/format.h>

#include "cli/op_packs.h"
#include "cli/stored_secrets.h"
#include "harness/baseline/words.h"
#include "harness/report/escape.h"
#include "harness/runner/driver_catalog.h"
#include "harness/runner/process_results.h"
#include "harness/secrets/hide.h"
#include "suite/cases/unnamed.h"

namespace nnconform::cli {
namespace {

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

std::string driver_arguments(const DriverSettings& driver) {
  std::string words =
      op_pack_arguments() + " --driver " + quote_for_shell(secrets::hidden_driver(driver.driver));
  for (const auto& [key, value] : driver.options) {
    words += " --driver-option " + option_word(key, value);
  }
  if (driver.all_rules) words += " --all-rules";
  if (driver.timeout_seconds != DriverSettings().timeout_seconds) {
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

std::string rerun_command(const std::string& program, const RunRecord& record,
                          const Result& result) {
  std::string command = quote_for_shell(program) + " run";
  command +=
      result.path.empty() ? " --op " + quote_for_shell(result.op) : path_argument(result.path);
  if (!result.path.empty() && record.selection.variations) command += " --variations";
  const SuiteOptions& suite = record.selection.suite;
  command += op_set_argument(suite, record.driver) + driver_arguments(record.driver);
  if (suite.seed != kSuiteSeed) command += fmt::format(" --seed {}", suite.seed);
  if (suite.special_values) command += " --special-values";
  // An argument cannot hold a NUL, and the filter sees a name only that far.
  const std::string name = result.name.substr(0, result.name.find('\0'));
  return command + " --filter=" + quote_for_shell(name.empty() ? kUnnamed : glob_of_text(name));
}

}  // namespace

void settle(Result& result, const Requirements& requirements, const RunRecord& record,
            const std::string& program) {
  hide_stored_secrets(result);
  const bool required = requirements.enforce(result, record);
  if (!is_failure(result.verdict.status) || !result.rerun.empty()) return;
  if (is_about_process(result)) return;
  result.rerun = rerun_command(program, record, result) + (required ? " --require '*'" : "");
}

std::string refuzz_command(const Options& options, const Result& result) {
  const Selection& selection = options.selection;
  std::string command =
      quote_for_shell(options.program) + " fuzz" + op_set_argument(selection.suite, options.driver);
  if (!selection.ops.empty()) command += fmt::format(" --op {}", fmt::join(selection.ops, ","));
  return fmt::format("{}{} --seed {} --case {}", command, driver_arguments(options.driver),
                     selection.suite.seed, Fuzzer::number_of(result.name));
}

std::string replay_command(const Options& options, const std::string& path) {
  return quote_for_shell(options.program) + " run" + path_argument(path) +
         driver_arguments(options.driver);
}

}  // namespace nnconform::cli
