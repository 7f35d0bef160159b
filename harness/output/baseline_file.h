#pragma once

#include <optional>

#include "harness/baseline/gate.h"
#include "harness/causes/census.h"
#include "harness/output/report_file.h"
#include "harness/output/settings.h"

namespace nnconform {

// The file of --baseline, from before a run to after it.
class BaselineFile {
 public:
  // Throws at once if it cannot be read, or is to be updated and cannot be written.
  explicit BaselineFile(GateSettings settings);
  BaselineFile(const BaselineFile&) = delete;
  BaselineFile& operator=(const BaselineFile&) = delete;

  // Throws std::runtime_error if it is the baseline of another driver or op set.
  void check_run(const RunRecord& record) const;

  // Whether a failure is worth showing: without a baseline, each one is.
  bool is_news(const Result& result, const RunRecord& record) const;

  // The results of a run, with what the baseline makes of each.
  causes::Census census_of(const RunRecord& record) const;

  // Updates the file if that is asked and the run `is_sound`, then prints how the run compares.
  // Nothing if there is no baseline. Throws std::runtime_error if the run is of no use to it.
  std::optional<Gate> judge(const RunRecord& record, bool is_sound) const;

 private:
  // As the file is now. Nothing if an update is to make it.
  std::optional<Baseline> read() const;
  Gate gate_of(Baseline baseline, const RunRecord& record) const;
  Baseline update(const RunRecord& record) const;
  std::string updated_text(const std::optional<Baseline>& before, const RunRecord& record) const;

  GateSettings settings_;
  ReportFile output_;
  std::optional<Baseline> baseline_;
  std::optional<EntryIndex> index_;
};

}  // namespace nnconform
