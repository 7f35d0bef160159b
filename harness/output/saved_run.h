#pragma once

#include <optional>
#include <unordered_set>

#include "harness/output/interrupt_note.h"
#include "harness/output/run_report.h"
#include "harness/results/driver_watch.h"
#include "harness/results/journal.h"

namespace nnconform {

// Keeps a run's results in a journal beside its first output file, and takes them up for --resume.
// It stands between the run and its observer, which also sees the results that are taken up.
class SavedRun : public RunObserver {
 public:
  // Saves nothing if the report has no file, or if the cases come from a pipe. Throws
  // std::runtime_error.
  SavedRun(const RunReport& report, bool resume, RunRecord& record, TextBudget& budget,
           RunObserver& observer);

  // These two are known once the driver has started.
  bool is_finished(const std::string& name) const { return finished_names_.contains(name); }
  std::vector<Result> take_finished_results();

  // Throws std::runtime_error if the baseline or the saved results are of another driver or run.
  void started(const protocol::DriverInfo& driver) override;
  void finished(const Result& result) override;
  void unreadable(const std::string& origin, const std::string& cause) override {
    observer_.unreadable(origin, cause);
  }

  // For when the output files have been written.
  void discard();

 private:
  void take_up(const std::string& json, TextBudget& budget);
  void check_earlier_run();
  void check_build() const;

  const BaselineFile& baseline_;
  RunRecord& record_;
  RunObserver& observer_;
  std::optional<DriverWatch> watch_;
  std::optional<Journal> journal_;
  std::optional<InterruptNote> note_;
  std::optional<RunRecord> earlier_;
  std::string earlier_path_;
  std::unordered_set<std::string> finished_names_;
};

}  // namespace nnconform
