#pragma once

#include <chrono>
#include <map>
#include <string>

#include "harness/cli/commands.h"
#include "harness/runner/runner.h"

namespace nnconform::cli {

// The command that runs this one case again.
std::string rerun_command(const Options& options, const Result& result);
// The command that runs a reproducer.
std::string replay_command(const Options& options, const std::string& path);

// Shows a run: failures as they come, progress, and a summary for each operation.
class Console : public RunObserver {
 public:
  explicit Console(const Options& options);

  void started(const protocol::DriverInfo& driver) override;
  void finished(const Result& result) override;
  void unreadable(const std::string& origin, const std::string& cause) override;
  void summarize();
  void announce_shrinking() const;

  const Tally& tally() const { return total_; }

 private:
  void show_progress();
  void erase_progress() const;

  const Options& options_;
  bool terminal_;
  std::chrono::steady_clock::time_point last_progress_;
  std::map<std::string, Tally> by_op_;
  Tally total_;
};

}  // namespace nnconform::cli
