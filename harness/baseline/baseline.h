#pragma once

#include <string>
#include <vector>

#include "harness/baseline/allowance.h"
#include "harness/terms/selector.h"

// The file of docs/reference/baselines.md.
namespace nnconform {

inline constexpr int kBaselineFormat = 2;

// A line with a list of names gives one of these for each name.
struct Entry {
  Allowance allows;
  Selector selector;
  size_t section = 0;
  std::string comment;  // At the end of its line.
  size_t line = 0;      // From 1. 0 if it is not in the file yet.
  size_t place = 0;     // The line whose place a new entry takes, or 0 for the end of its section.

  // Of the entries that match a case, those of the highest rank decide.
  int rank() const;
  // A process that ends well has no result, so this entry is right even if it matches nothing.
  bool allows_good_end() const;
  std::string text() const;
};

// The rank of a pattern with this one status.
int pattern_rank(Status status);

// A reason, which stands for the entries below it.
struct Section {
  std::string reason;
  std::string link;
  size_t line = 0;
  size_t link_line = 0;
};

struct Baseline {
  int format = 0;  // 0 until its line is read.
  size_t format_line = 0;
  std::vector<std::string> drivers;  // Globs on the name of its driver. None if it does not say.
  std::string suite;                 // Which cases it is about. Empty if it does not say.
  std::vector<Section> sections;
  std::vector<Entry> entries;
  std::vector<std::string> lines;  // As they were read.

  // Beside the entry, or on the line above it.
  bool has_comment(const Entry& entry) const;
};

// Throws FormatError, whose text starts with "path:line: ".
Baseline parse_baseline(std::string_view text, const std::string& path);
Baseline read_baseline(const std::string& path);

// One that expects every case of a suite to pass.
Baseline new_baseline(const std::string& suite);

// The lines of `original` in the newest format, less what `edited` has dropped and with what it has
// added.
std::string format_baseline(const Baseline& original, const Baseline& edited);

}  // namespace nnconform
