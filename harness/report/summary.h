#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "harness/report/document.h"

// What every format says of a run, or of several, before any escaping.
namespace nnconform::reports {

bool passed(const Document& document);

// "1009 passed, 24 failed, 3 unsupported; 2 regressions, 1 flaky"
std::string counts_text(const Document& document);

// Why a run is no evidence, whatever its results: none is a verdict. Otherwise empty.
std::string run_problem(const Document& document);

// "crash, where the baseline expects fail; flaky: crash, pass"
std::string status_text(const Entry& entry);

struct Section {
  std::string_view title;
  std::vector<const Entry*> entries;
  std::vector<size_t> groups;           // Those that stand for some of the entries.
  std::vector<const Entry*> ungrouped;  // The others.

  // "Failures (22), in 7 groups"
  std::string heading() const;
};

// "CONV_2D, ADD and 5 more"
std::string ops_text(const Group& group);
// "fail (values), 12 cases"
std::string size_text(const Group& group);

// The lines that stand for an entry's message.
std::vector<std::string_view> key_lines(const Entry& entry);

// The regressions, other failures, flaky cases, unexpected passes and changes. None is empty.
std::vector<Section> sections_of(const Document& document);

// The expected failures, with one list for each reason and link. The longest comes first.
std::vector<std::vector<const Entry*>> expected_failures(const Document& document);

std::map<std::string_view, Tally> tallies_by_op(const Document& document);

// "A" for the first run, "B" for the second.
std::string run_letter(size_t position);

// One case, with null for a run that does not have it.
struct Difference {
  std::string_view name;
  std::string_view op;
  std::vector<const Entry*> entries;
};

// The cases whose status is not the same in every run. Those that fail somewhere come first.
std::vector<Difference> differences(std::span<const Document> documents);

// The status, or "absent".
std::string_view status_or_absent(const Entry* entry);

// For each op with a case that differs, how many do and each run's tally.
struct OpDifference {
  size_t cases = 0;
  std::vector<Tally> tallies;
};
std::map<std::string_view, OpDifference> differences_by_op(std::span<const Document> documents,
                                                           std::span<const Difference> cases);

// "12 / 1 / 30": passed, failed and unsupported.
std::string brief_text(const Tally& tally);

}  // namespace nnconform::reports
