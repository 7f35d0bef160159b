#include "cli/console.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/output/groups.h"
#include "harness/output/text.h"
#include "suite/common/split.h"

namespace nnconform::cli {
namespace {

using namespace std::chrono_literals;

// The groups at the end stand for the rest.
constexpr size_t kFailuresShown = 3;
constexpr size_t kFailuresShownOfSuite = 10;

bool is_terminal() {
  const char* kind = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

// A log's last lines tell the most. These hold a Python traceback's last frame and its error.
std::string end_of(const std::string& log) {
  constexpr size_t kLinesShown = 5;
  std::vector<std::string_view> lines = split_at('\n', log);
  if (lines.back().empty()) lines.pop_back();
  if (lines.size() <= kLinesShown + 1) return log;
  // After a crash, Python lists the innermost call first.
  const auto stack = std::ranges::find_if(
      lines, [](std::string_view line) { return line.starts_with("Current thread 0x"); });
  if (lines.end() - stack > 2) lines.erase(stack + 2, lines.end());
  const size_t shown = std::min(kLinesShown, lines.size());
  return fmt::format("(--verbose shows all)\n{}", fmt::join(std::span(lines).last(shown), "\n"));
}

}  // namespace

Console::Console(const Options& options, std::function<bool(const Result&)> is_news)
    : options_(options),
      is_news_(std::move(is_news)),
      terminal_(is_terminal()),
      last_progress_(std::chrono::steady_clock::now()) {}

void Console::started(const protocol::DriverInfo& driver) {
  const SuiteOptions& suite = options_.selection.suite;
  const std::string scope = suite.op_set->type_level != nullptr
                                ? fmt::format(", feature level {}", driver.feature_level)
                                : ", op set " + suite.op_set_text();
  fmt::print("driver {} {}{}{}\n", printable(driver.name), printable(driver.version),
             options_.check ? "" : scope,
             suite.precision == Element::Float32
                 ? ""
                 : fmt::format(", precision {}", suite.precision_text()));
  std::fflush(stdout);
}

bool Console::is_worth_showing(const Result& result) {
  if (options_.verbose) return true;
  if (!is_failure(result.verdict.status) || (is_news_ && !is_news_(result))) return false;
  const size_t most = options_.fuzz || options_.check ? kFailuresShown : kFailuresShownOfSuite;
  if (failures_shown_ < most || result.op.empty()) return true;
  if (!std::exchange(has_left_out_, true))
    say("further failures are grouped at the end; --verbose shows each");
  return false;
}

void Console::finished(const Result& result) {
  const auto& [status, message, log, detail, failure] = result.verdict;
  total_.add(status);
  by_op_[result.op.empty() ? "(no operation)" : printable(result.op)].add(status);
  if (result.flaky()) ++flaky_;
  if (is_worth_showing(result)) {
    erase_progress();
    if (is_failure(status)) ++failures_shown_;
    fmt::print("{}: {} ({})\n{}{}{}", to_string(status), printable(result.name),
               printable(result.origin), indented(message, "  "),
               indented(explanation_in(detail), "  "),
               indented(options_.verbose ? log : end_of(log), "  driver| "));
    if (result.flaky()) fmt::print("  flaky: {}\n", attempts_text(result));
    if (!result.rerun.empty()) fmt::print("  rerun: {}\n", printable(result.rerun));
    std::fflush(stdout);
  }
  if (options_.check) return;
  show_progress(fmt::format("{} cases so far: {} pass, {} unsupported, {} bad", total_.total(),
                            total_[Status::Pass], total_[Status::Unsupported], total_.failures()));
}

void Console::unreadable(const std::string& origin, const std::string& cause) {
  erase_progress();
  print_error(origin, cause);
}

void Console::show_progress(const std::string& text) {
  const auto now = std::chrono::steady_clock::now();
  if (now - last_progress_ < (terminal_ ? 100ms : 10s)) return;
  last_progress_ = now;
  erase_progress();
  fmt::print("{}{}", text, terminal_ ? "" : "\n");
  std::fflush(stdout);
}

void Console::say(const std::string& lines) const {
  erase_progress();
  fmt::print("{}", indented(lines, ""));
  std::fflush(stdout);
}

void Console::erase_progress() const {
  if (terminal_) fmt::print("\r\x1b[K");
}

void Console::print_table() const {
  size_t width = std::string_view("operation").size();
  for (const auto& [op, tally] : by_op_) width = std::max(width, op.size());
  fmt::print("\n{:<{}}{:>12}\n", "operation", width, fmt::join(kStatusNames, ""));
  for (const auto& [op, tally] : by_op_) {
    fmt::print("{:<{}}{:>12}\n", op, width, fmt::join(tally.counts, ""));
  }
  fmt::print("{:<{}}{:>12}\n\n", "total", width, fmt::join(total_.counts, ""));
}

void Console::summarize(const std::string& selection) const {
  erase_progress();
  if (total_.total() == 0) return;
  // Against a baseline, the table would bury the little that is new.
  if (options_.baseline.empty() || options_.verbose) print_table();
  if (!selection.empty()) fmt::print("selected: {}\n", printable(selection));
  fmt::print("{} passed, {} failed{}, {} unsupported\n", total_[Status::Pass], total_.failures(),
             flaky_ > 0 ? fmt::format(" ({} flaky)", flaky_) : "", total_[Status::Unsupported]);
}

void Console::announce_shrinking() const {
  fmt::print("shrinking and grouping the failures, for about {} s at most\n",
             options_.shrink_seconds);
  std::fflush(stdout);
}

}  // namespace nnconform::cli
