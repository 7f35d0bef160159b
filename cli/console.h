#pragma once

#include <chrono>
#include <map>
#include <string>

#include "cli/commands.h"
#include "harness/runner/runner.h"

namespace nnconform::cli {

// Shows a run: the first failures as they come, progress, and a summary for each operation.
class Console : public RunObserver {
 public:
  // If `is_news` is given, only the failures that it picks are shown.
  explicit Console(const Options& options, std::function<bool(const Result&)> is_news = nullptr);

  void started(const protocol::DriverInfo& driver) override;
  void finished(const Result& result) override;
  void unreadable(const std::string& origin, const std::string& cause) override;
  // One line that is redrawn on a terminal, and a plain line now and then in a log.
  void show_progress(const std::string& text);
  void erase_progress() const;
  void say(const std::string& lines) const;

  void summarize(const std::string& selection = "") const;
  void announce_shrinking() const;

  bool has_shown_all_failures() const { return !has_left_out_; }
  const Tally& tally() const { return total_; }

 private:
  bool is_worth_showing(const Result& result);
  void print_table() const;

  const Options& options_;
  std::function<bool(const Result&)> is_news_;
  bool terminal_;
  std::chrono::steady_clock::time_point last_progress_;
  std::map<std::string, Tally> by_op_;
  Tally total_;
  size_t flaky_ = 0;
  size_t failures_shown_ = 0;
  bool has_left_out_ = false;
};

}  // namespace nnconform::cli
