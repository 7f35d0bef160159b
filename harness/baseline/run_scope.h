#pragma once

#include "harness/baseline/baseline.h"

namespace nnconform {

// How much of a baseline's suite a run has seen.
class RunScope {
 public:
  RunScope(const RunRecord& record, const Baseline& baseline);

  bool is_other_suite() const { return other_suite_; }
  // Terms can say which of the baseline's cases the run has. Otherwise only names are safe.
  bool is_known() const { return is_known_; }
  // It has every case of some operations, and no other.
  bool is_whole_ops() const;

  // Whether the run has every case that the selector could match.
  bool contains(const Selector& selector, bool has_match) const;
  // With the terms that keep it from matching a case that the run left out.
  Selector confined(Selector selector) const;

 private:
  bool implies(const Selector& selector, const Term& limit) const;
  bool holds_on_every_processor(const Term& term) const;

  const RunRecord& record_;
  bool other_suite_;
  bool is_known_;
  std::vector<Term> limits_;  // The run's selection.
};

}  // namespace nnconform
