#include "harness/cli/console.h"

#include <unistd.h>

#include <cstdlib>

#include <fmt/format.h>

#include "harness/cli/text.h"

namespace nnconform::cli {
namespace {

using namespace std::chrono_literals;

// The groups stand for the rest.
constexpr size_t kFuzzFailuresShown = 3;

bool is_terminal() {
  const char* kind = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::string driver_arguments(const DriverSettings& driver) {
  std::string words = " --driver " + shell_word(driver.driver);
  for (const auto& [key, value] : driver.options) {
    words += " --driver-option " + shell_word(fmt::format("{}={}", key, value));
  }
  if (driver.all_rules) words += " --all-rules";
  if (driver.timeout_seconds != DriverSettings().timeout_seconds) {
    words += fmt::format(" --timeout {}", driver.timeout_seconds);
  }
  return words;
}

std::string fuzz_command(const Options& options, const Result& result) {
  const Selection& selection = options.selection;
  std::string command = shell_word(options.program) + " fuzz";
  if (!selection.ops.empty()) command += fmt::format(" --op {}", fmt::join(selection.ops, ","));
  return fmt::format("{}{} --seed {} --case {}", command, driver_arguments(options.driver),
                     selection.suite.seed, Fuzzer::number_of(result.name));
}

}  // namespace

std::string rerun_command(const Options& options, const Result& result) {
  if (options.fuzz) return fuzz_command(options, result);
  std::string command = shell_word(options.program) + " run";
  if (!result.path.empty()) command += " " + shell_word(result.path);
  if (!result.path.empty() && options.selection.variations) command += " --variations";
  if (result.path.empty()) command += " --op " + result.op;
  command += driver_arguments(options.driver);
  const SuiteOptions& suite = options.selection.suite;
  if (suite.seed != kSuiteSeed) command += fmt::format(" --seed {}", suite.seed);
  if (suite.special_values) command += " --special-values";
  return command + " --filter=" + shell_word(literal_glob(result.name));
}

std::string replay_command(const Options& options, const std::string& path) {
  return shell_word(options.program) + " run " + shell_word(path) +
         driver_arguments(options.driver);
}

Console::Console(const Options& options)
    : options_(options),
      terminal_(is_terminal()),
      last_progress_(std::chrono::steady_clock::now()) {}

void Console::started(const protocol::DriverInfo& driver) {
  fmt::print("driver {} {}, feature level {}\n", printable(driver.name), printable(driver.version),
             driver.feature_level);
  std::fflush(stdout);
}

void Console::finished(const Result& result) {
  const auto& [status, message, log, detail] = result.verdict;
  total_.add(status);
  by_op_[result.op.empty() ? "(no operation)" : printable(result.op)].add(status);
  const bool seen_enough = options_.fuzz && total_.failures() > kFuzzFailuresShown;
  if ((is_failure(status) && !seen_enough) || options_.verbose) {
    erase_progress();
    fmt::print("{}: {} ({})\n{}{}", to_string(status), printable(result.name),
               printable(result.origin), indented(message, "  "), indented(log, "  driver| "));
    if (is_failure(status)) fmt::print("  rerun: {}\n", printable(rerun_command(options_, result)));
    std::fflush(stdout);
  }
  show_progress();
}

void Console::unreadable(const std::string& origin, const std::string& cause) {
  erase_progress();
  print_error(origin, cause);
}

// One line that is redrawn on a terminal, and a plain line now and then in a log.
void Console::show_progress() {
  const auto now = std::chrono::steady_clock::now();
  if (now - last_progress_ < (terminal_ ? 100ms : 10s)) return;
  last_progress_ = now;
  erase_progress();
  fmt::print("{} cases so far: {} pass, {} unsupported, {} bad{}", total_.total(),
             total_[Status::Pass], total_[Status::Unsupported], total_.failures(),
             terminal_ ? "" : "\n");
  std::fflush(stdout);
}

void Console::erase_progress() const {
  if (terminal_) fmt::print("\r\x1b[K");
}

void Console::summarize() {
  erase_progress();
  size_t width = std::string_view("operation").size();
  for (const auto& [op, tally] : by_op_) width = std::max(width, op.size());
  fmt::print("\n{:<{}}{:>12}\n", "operation", width, fmt::join(kStatusNames, ""));
  for (const auto& [op, tally] : by_op_) {
    fmt::print("{:<{}}{:>12}\n", op, width, fmt::join(tally.counts, ""));
  }
  fmt::print("{:<{}}{:>12}\n\n", "total", width, fmt::join(total_.counts, ""));
  fmt::print("{} passed, {} failed, {} unsupported\n", total_[Status::Pass], total_.failures(),
             total_[Status::Unsupported]);
}

void Console::announce_shrinking() const {
  fmt::print("shrinking and grouping the failures, for about {} s at most\n",
             options_.shrink_seconds);
  std::fflush(stdout);
}

}  // namespace nnconform::cli
