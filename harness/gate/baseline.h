#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "harness/gate/selector.h"

// The file of docs/baselines.md.
namespace nnconform {

inline constexpr int kBaselineFormat = 1;

struct StatusSet {
  std::bitset<kStatusNames.size()> bits;

  static StatusSet of(Status status) { return {1U << static_cast<unsigned>(status)}; }
  bool has(Status status) const { return bits[static_cast<size_t>(status)]; }
  bool is_only(Status status) const { return bits == of(status).bits; }
  std::string text() const;  // "pass|fail"
};

struct Entry {
  StatusSet statuses;  // None for `flaky`, which only lets a case be judged by its last attempt.
  Selector selector;
  size_t section = 0;
  std::string comment;  // At the end of its line.
  size_t line = 0;      // From 1. 0 if it is not in the file yet.

  bool is_flaky() const { return statuses.bits.none(); }
  // Of the entries that match a case, those of the highest rank decide.
  int rank() const;
  std::string status_text() const { return is_flaky() ? "flaky" : statuses.text(); }
  std::string text() const { return status_text() + " " + selector.text(); }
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
  std::string suite;  // Which cases it is about. Empty if it does not say.
  std::vector<Section> sections;
  std::vector<Entry> entries;
  std::vector<std::string> lines;  // As they were read.
};

// Throws FormatError, whose text starts with "path:line: ".
Baseline parse_baseline(std::string_view text, const std::string& path);
Baseline read_baseline(const std::string& path);

// One that expects every case of a suite to pass.
Baseline new_baseline(const std::string& suite);

// The lines of `original`, less what `edited` has dropped and with what it has added.
std::string format_baseline(const Baseline& original, const Baseline& edited);

}  // namespace nnconform
