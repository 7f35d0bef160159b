#include "harness/baseline/draft.h"

#include <algorithm>
#include <set>

#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

// "div/integers/*" for "*/integers/* op=DIV", where the two are the same.
Selector plainest(Selector selector, const ResultIndex& results) {
  const Term* name = selector.find(Term::Key::Name);
  const Term* op = selector.find(Term::Key::Op);
  if (name == nullptr || op == nullptr || op->values.size() > 1 || !name->text.starts_with("*/") ||
      !name->text.ends_with("/*") || !results.record().is_built_in()) {
    return selector;
  }
  Selector plain{{name_term(lower_case(op->values.front()) + name->values.front().substr(1))}};
  for (const Term& term : selector.terms) {
    if (&term != name && &term != op) plain.terms.push_back(term);
  }
  return results.matching(plain) == results.matching(selector) ? plain : selector;
}

}  // namespace

Draft::Draft(Baseline baseline, const RunRecord& record)
    : results_(record),
      scope_(record, baseline),
      baseline_(std::move(baseline)),
      removed_(baseline_.entries.size()),
      matches_(baseline_.entries.size()) {
  const EntryIndex index(baseline_.entries);
  matching_.reserve(results_.size());
  for (size_t result = 0; result < results_.size(); ++result) {
    matching_.push_back(index.matching(results_[result], record));
    for (const size_t entry : matching_.back()) matches_[entry].push_back(result);
  }
  for (size_t section = 0; section < baseline_.sections.size(); ++section) {
    sections_.emplace(baseline_.sections[section].reason, section);
  }
}

Baseline Draft::finish() && {
  std::vector<Entry> kept;
  for (const size_t entry : entries()) kept.push_back(std::move(baseline_.entries[entry]));
  baseline_.entries = std::move(kept);
  return std::move(baseline_);
}

EntryList Draft::entries() const {
  EntryList kept;
  for (size_t entry = 0; entry < removed_.size(); ++entry) {
    if (!removed_[entry]) kept.push_back(entry);
  }
  return kept;
}

Status Draft::status(size_t result) const {
  const Result& found = results_[result];
  return found.flaky() ? found.attempts.back() : found.verdict.status;
}

ResultList Draft::decided_by(size_t entry) const {
  const int rank = (*this)[entry].rank();
  ResultList decided = matches_[entry];
  std::erase_if(decided, [&](size_t result) { return ruling(result).rank != rank; });
  return decided;
}

bool Draft::is_within_run(size_t entry) const {
  return scope_.contains((*this)[entry].selector, !matches_[entry].empty());
}

Ruling Draft::ruling(size_t result, const EntryList& left_out) const {
  if (left_out.empty()) return {results_[result], baseline_.entries, matching_[result]};
  EntryList matching = matching_[result];
  std::erase_if(matching, [&](size_t entry) {
    return std::binary_search(left_out.begin(), left_out.end(), entry);
  });
  return {results_[result], baseline_.entries, matching};
}

size_t Draft::section_for(const std::string& reason) {
  const auto [found, fresh] = sections_.emplace(reason, baseline_.sections.size());
  if (fresh) baseline_.sections.push_back({.reason = reason});
  return found->second;
}

void Draft::add(Entry entry) {
  entry.line = 0;
  matches_.push_back(results_.matching(entry.selector));
  for (const size_t result : matches_.back()) matching_[result].push_back(removed_.size());
  removed_.push_back(false);
  baseline_.entries.push_back(std::move(entry));
}

void Draft::remove(const EntryList& unwanted) {
  for (const size_t entry : unwanted) {
    removed_[entry] = true;
    for (const size_t result : matches_[entry]) std::erase(matching_[result], entry);
  }
}

std::vector<Pattern> Draft::patterns_for(const ResultList& needed, const std::vector<Term>& extra,
                                         const EntryList& left_out) const {
  const auto role_of = [&](size_t result) {
    if (std::binary_search(needed.begin(), needed.end(), result)) return Role::Needed;
    if (status(result) == Status::Unsupported ||
        ruling(result, left_out).rank > pattern_rank(Status::Unsupported)) {
      return Role::Free;
    }
    return status(result) == Status::Pass ? Role::Exception : Role::Forbidden;
  };
  return cover(needed, role_of, extra, results_, scope_);
}

std::vector<Entry> Draft::entries_for(std::vector<Pattern> patterns, size_t section) const {
  std::vector<Selector> selectors;
  std::set<size_t> exceptions;
  for (Pattern& pattern : patterns) {
    selectors.push_back(std::move(pattern.selector));
    exceptions.insert(pattern.exceptions.begin(), pattern.exceptions.end());
  }
  std::vector<Entry> made;
  made.reserve(selectors.size() + exceptions.size());
  for (Selector& selector : join_ops(std::move(selectors))) {
    made.push_back(
        {{StatusSet::of(Status::Unsupported)}, plainest(std::move(selector), results_), section});
  }
  for (const size_t result : exceptions) {
    made.push_back({{StatusSet::of(Status::Pass)}, selector_of_one(results_[result]), section});
  }
  return made;
}

}  // namespace nnconform
