#pragma once

#include <optional>
#include <string>

#include "harness/results/run_record.h"
#include "harness/results/text_budget.h"

namespace nnconform {

// A run's results as they come, one JSON line each, so that a killed run can be finished. A header
// line starts each sitting, and follows any news of the driver's files. Every function throws
// std::runtime_error.
class Journal {
 public:
  // Locks the file against another run, and changes nothing in it yet.
  explicit Journal(std::string path);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  // Leaves no file that holds nothing.
  ~Journal();

  const std::string& path() const { return path_; }

  // The interrupted run, if there is one. A line that is torn or damaged costs only its own case.
  std::optional<RunRecord> read(TextBudget& budget) const;

  // Drops what the file holds, unless the run goes on from there.
  void begin(const RunRecord& record, bool goes_on);
  void add(const Result& result);
  // For when the results are safe elsewhere.
  void remove();

 private:
  void append(const std::string& text);
  [[noreturn]] void fail(int error) const;

  std::string path_;
  int file_ = -1;
};

}  // namespace nnconform
