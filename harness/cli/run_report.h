#pragma once

#include <vector>

#include "harness/cli/console.h"
#include "harness/cli/report_file.h"
#include "harness/fuzz/triage.h"

namespace nnconform::cli {

// What `run` and `fuzz` have to show at their end.
class RunReport {
 public:
  // Throws std::runtime_error at once if --json or --out is of no use, so that no run is lost.
  explicit RunReport(const Options& options);

  // Prints each group, and writes its reproducer.
  void add_groups(std::vector<Group> groups);
  // Writes --json, and returns the exit status.
  int finish(const Run& run, const Tally& tally) const;

 private:
  struct Reported {
    Group group;
    std::string reproducer;
  };

  const Options& options_;
  ReportFile json_;
  std::vector<Reported> groups_;
};

}  // namespace nnconform::cli
