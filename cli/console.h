#pragma once

#include <chrono>
#include <map>
#include <string>

#include "cli/commands.h"
#include "harness/runner/runner.h"

namespace nnconform::cli {

// Shows a run: failures as they come, progress, and a summary for each operation.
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

  void summarize() const;
  void announce_shrinking() const;

  const Tally& tally() const { return total_; }

 private:
  void print_table() const;

  const Options& options_;
  std::function<bool(const Result&)> is_news_;
  bool terminal_;
  std::chrono::steady_clock::time_point last_progress_;
  std::map<std::string, Tally> by_op_;
  Tally total_;
  size_t flaky_ = 0;
  size_t failures_shown_ = 0;
};

}  // namespace nnconform::cli
