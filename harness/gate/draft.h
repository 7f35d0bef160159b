#pragma once

#include <functional>

#include "harness/gate/cover.h"
#include "harness/gate/gate.h"

namespace nnconform {

// A baseline that is being edited, with what each entry matches in a run.
class Draft {
 public:
  Draft(Baseline baseline, const RunRecord& record);

  const Baseline& baseline() const { return baseline_; }
  const std::vector<Entry>& entries() const { return baseline_.entries; }
  const ResultIndex& results() const { return results_; }
  const RunScope& scope() const { return scope_; }

  // The status that the baseline is to expect: a flaky case's last.
  Status status(size_t result) const;
  const ResultList& matches(size_t entry) const { return matches_[entry]; }
  // Those of them on which no entry outranks it.
  ResultList decided_by(size_t entry, const std::vector<Ruling>& rulings) const;
  bool is_within_run(size_t entry) const;
  std::vector<Ruling> rulings() const { return rulings_of(entries(), matches_, results_.size()); }

  // The section with this reason, which is added if there is none.
  size_t section_for(const std::string& reason);
  void add(Entry entry);
  // Later entries move down. The test is given each one's position before that.
  void remove_if(const std::function<bool(size_t)>& is_unwanted);

  // Patterns for results of one status that contradict no other result, given the entries that
  // outrank them. Unless `may_overlap`, they leave other results of that status to their entries.
  std::vector<Pattern> patterns_for(const ResultList& needed, const std::vector<Ruling>& rulings,
                                    bool may_overlap, const std::vector<Term>& extra = {}) const;
  // The entries for patterns of one status and section, with a `pass` for each exception.
  std::vector<Entry> entries_for(std::vector<Pattern> patterns, Status status,
                                 size_t section) const;

 private:
  ResultIndex results_;
  RunScope scope_;
  Baseline baseline_;
  std::vector<ResultList> matches_;
};

}  // namespace nnconform
