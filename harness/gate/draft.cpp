#include "harness/gate/draft.h"

#include <algorithm>
#include <set>

#include "harness/letter_case.h"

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
    : results_(record), scope_(record, baseline), baseline_(std::move(baseline)) {
  matches_.reserve(entries().size());
  for (const Entry& entry : entries()) matches_.push_back(results_.matching(entry.selector));
}

Status Draft::status(size_t result) const {
  const Result& found = results_[result];
  return found.flaky() ? found.attempts.back() : found.verdict.status;
}

ResultList Draft::decided_by(size_t entry, const std::vector<Ruling>& rulings) const {
  const int rank = entries()[entry].rank();
  ResultList decided = matches_[entry];
  std::erase_if(decided, [&](size_t result) { return rulings[result].rank != rank; });
  return decided;
}

bool Draft::is_within_run(size_t entry) const {
  return scope_.contains(entries()[entry].selector, matches_[entry]);
}

size_t Draft::section_for(const std::string& reason) {
  std::vector<Section>& sections = baseline_.sections;
  const size_t position = std::find_if(sections.begin(), sections.end(),
                                       [&](const Section& each) { return each.reason == reason; }) -
                          sections.begin();
  if (position == sections.size()) sections.push_back({.reason = reason});
  return position;
}

void Draft::add(Entry entry) {
  entry.line = 0;
  matches_.push_back(results_.matching(entry.selector));
  baseline_.entries.push_back(std::move(entry));
}

void Draft::remove_if(const std::function<bool(size_t)>& is_unwanted) {
  size_t kept = 0;
  for (size_t position = 0; position < matches_.size(); ++position) {
    if (is_unwanted(position)) continue;
    if (kept != position) {
      baseline_.entries[kept] = std::move(baseline_.entries[position]);
      matches_[kept] = std::move(matches_[position]);
    }
    ++kept;
  }
  baseline_.entries.resize(kept);
  matches_.resize(kept);
}

std::vector<Pattern> Draft::patterns_for(const ResultList& needed,
                                         const std::vector<Ruling>& rulings, bool may_overlap,
                                         const std::vector<Term>& extra) const {
  const Status wanted = status(needed.front());
  const auto role_of = [&](size_t result) {
    if (std::binary_search(needed.begin(), needed.end(), result)) return Role::Needed;
    if (rulings[result].rank > pattern_rank(wanted)) return Role::Free;
    if (status(result) == wanted && may_overlap) return Role::Free;
    return status(result) == Status::Pass ? Role::Exception : Role::Forbidden;
  };
  return cover(needed, role_of, extra, results_, scope_);
}

std::vector<Entry> Draft::entries_for(std::vector<Pattern> patterns, Status status,
                                      size_t section) const {
  std::vector<Selector> selectors;
  std::set<size_t> exceptions;
  for (Pattern& pattern : patterns) {
    selectors.push_back(std::move(pattern.selector));
    exceptions.insert(pattern.exceptions.begin(), pattern.exceptions.end());
  }
  std::vector<Entry> made;
  made.reserve(selectors.size() + exceptions.size());
  for (Selector& selector : join_ops(std::move(selectors))) {
    made.push_back({StatusSet::of(status), plainest(std::move(selector), results_), section});
  }
  for (const size_t result : exceptions) {
    made.push_back({StatusSet::of(Status::Pass), selector_of_one(results_[result]), section});
  }
  return made;
}

}  // namespace nnconform
