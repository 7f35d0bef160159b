#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "harness/results/run_record.h"
#include "harness/results/text_budget.h"

namespace nnconform {

// Where a run that writes this file keeps its journal.
inline std::string journal_beside(const std::string& output) { return output + ".partial"; }

// Whether a file with this first line is a journal.
bool is_journal_header(std::string_view line);

// Nothing if it lacks a whole first line. Any other line that is torn or damaged costs only its own
// case. Throws FormatError for a bad first line.
std::optional<RunRecord> read_journal(std::istream& stream, TextBudget& budget);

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

  // The interrupted run, if there is one.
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
