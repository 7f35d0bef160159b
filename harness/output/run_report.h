#pragma once

#include <vector>

#include "formats/json/json_view.h"
#include "harness/output/baseline_file.h"
#include "harness/shrink/triage.h"

namespace nnconform {

// What `run`, `merge` and `fuzz` have to show at their end.
class RunReport {
 public:
  // Throws std::runtime_error at once if a file or --out is of no use, so that no run is lost.
  explicit RunReport(ReportSettings settings);

  const ReportSettings& settings() const { return settings_; }
  bool has_files() const;
  // The first that is an ordinary file, or empty.
  std::string first_file() const;
  const BaselineFile& baseline() const { return baseline_; }

  // Prints each group, and writes its reproducer. `record` has their results, unless no baseline
  // could name those.
  void add_groups(std::vector<Group> groups, const RunRecord* record);
  // Groups the failures by cause, unless they are being shrunk. `quietly` is for when each has been
  // printed already.
  void group_by_cause(const RunRecord& record, bool quietly = false);
  // Gates the run, writes the files, and returns the exit status. `may_be_empty` is for a shard of
  // a selection that has cases.
  int finish(const RunRecord& record, bool may_be_empty = false) const;

 private:
  void write_files(Json summary, const std::vector<Result>& results, const Gate* gate) const;

  ReportSettings settings_;
  ReportFile json_;
  ReportFile junit_;
  ReportFile html_;
  ReportFile markdown_;
  BaselineFile baseline_;
  Json groups_ = Json::array();
};

// Which cases the run is about, as its reports say it.
std::string selection_text(const RunRecord& record);

}  // namespace nnconform
