#pragma once

#include <unordered_map>

#include "harness/baseline/cover.h"
#include "harness/baseline/gate.h"

namespace nnconform {

// A baseline that is being edited, with what each entry matches in a run. An entry keeps its
// position when others are added or removed.
class Draft {
 public:
  Draft(Baseline baseline, const RunRecord& record);

  Baseline finish() &&;

  EntryList entries() const;
  const Entry& operator[](size_t entry) const { return baseline_.entries[entry]; }
  bool has_comment(size_t entry) const { return baseline_.has_comment((*this)[entry]); }
  const ResultIndex& results() const { return results_; }
  const RunScope& scope() const { return scope_; }

  // The status that the baseline is to expect: a flaky case's last.
  Status status(size_t result) const;
  const ResultList& matches(size_t entry) const { return matches_[entry]; }
  // Those of them on which no entry outranks it.
  ResultList decided_by(size_t entry) const;
  bool is_within_run(size_t entry) const;
  Ruling ruling(size_t result, const EntryList& left_out = {}) const;

  // The section with this reason, which is added if there is none.
  size_t section_for(const std::string& reason);
  void add(Entry entry);
  void remove(const EntryList& unwanted);

  // Patterns for unsupported results that contradict no other result, given the entries that
  // outrank them. Failures get no pattern, since it would also match cases that are added later.
  std::vector<Pattern> patterns_for(const ResultList& needed, const std::vector<Term>& extra = {},
                                    const EntryList& left_out = {}) const;
  // The entries for such patterns, with a `pass` for each exception.
  std::vector<Entry> entries_for(std::vector<Pattern> patterns, size_t section) const;

 private:
  ResultIndex results_;
  RunScope scope_;
  Baseline baseline_;
  std::vector<bool> removed_;                         // By entry.
  std::vector<ResultList> matches_;                   // By entry.
  std::vector<EntryList> matching_;                   // By result.
  std::unordered_map<std::string, size_t> sections_;  // By reason.
};

}  // namespace nnconform
