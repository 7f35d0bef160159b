#pragma once

#include <optional>

#include "harness/cli/commands.h"
#include "harness/cli/report_file.h"
#include "harness/gate/gate.h"

namespace nnconform::cli {

// The file of --baseline, from before a run to after it.
class BaselineFile {
 public:
  // Throws at once if it cannot be read, or is to be updated and cannot be written.
  explicit BaselineFile(const Options& options);

  // Whether a failure is worth showing: without a baseline, each one is.
  bool is_news(const Result& result, const RunRecord& record) const;

  // Updates the file if that is asked and the run `is_sound`, then prints how the run compares.
  // Nothing if there is no baseline.
  std::optional<Gate> judge(const RunRecord& record, bool is_sound) const;

 private:
  Baseline update(const RunRecord& record) const;

  const Options& options_;
  ReportFile output_;
  std::optional<Baseline> baseline_;
};

}  // namespace nnconform::cli
