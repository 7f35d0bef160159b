#include "harness/gate/shorten.h"

#include <algorithm>
#include <set>

#include "harness/gate/words.h"

namespace nnconform {
namespace {

bool has_comment(const Entry& entry, const Baseline& baseline) {
  return !entry.comment.empty() ||
         (entry.line > 1 && trimmed(baseline.lines[entry.line - 2]).starts_with('#'));
}

bool is_replaceable(const Draft& draft, size_t position) {
  const Entry& entry = draft.entries()[position];
  const std::vector<Term>& terms = entry.selector.terms;
  return !has_comment(entry, draft.baseline()) && draft.is_within_run(position) &&
         std::none_of(terms.begin(), terms.end(), std::mem_fn(&Term::is_environment));
}

bool has_subset(const Entry& entry) { return entry.selector.find(Term::Key::Subset) != nullptr; }

// Without these entries, what the others say.
std::vector<Ruling> rulings_without(const Draft& draft, const std::set<size_t>& left_out) {
  std::vector<Ruling> rulings(draft.results().size());
  for (size_t position = 0; position < draft.entries().size(); ++position) {
    if (left_out.contains(position)) continue;
    for (const size_t result : draft.matches(position)) {
      rulings[result].add(draft.entries()[position], position);
    }
  }
  return rulings;
}

// None if patterns cannot replace the group.
std::set<size_t> results_to_cover(const Draft& draft, const std::set<size_t>& group,
                                  const std::vector<Ruling>& rulings, Status status) {
  std::set<size_t> needed;
  for (const size_t position : group) {
    for (const size_t result : draft.matches(position)) {
      if (draft.status(result) != status) continue;
      const bool outranked = rulings[result].rank > pattern_rank(status);
      // A pattern could not take the place of this name.
      if (outranked && !rulings[result].statuses.has(status)) return {};
      // A failure keeps its reason even if another entry would cover it.
      if (!rulings[result].statuses.has(status) || (is_failure(status) && !outranked))
        needed.insert(result);
    }
  }
  return needed;
}

void shorten_group(Draft& draft, size_t section, Status status) {
  std::set<size_t> group;
  bool partial = false;  // An entry was written for a part of the suite, and may now be widened.
  for (size_t position = 0; position < draft.entries().size(); ++position) {
    const Entry& entry = draft.entries()[position];
    if (entry.section != section || !entry.statuses.is_only(status)) continue;
    if (!is_replaceable(draft, position)) continue;
    group.insert(position);
    partial = partial || has_subset(entry);
  }
  if (group.size() < 2 && !partial) return;

  const std::vector<Ruling> rulings = rulings_without(draft, group);
  const std::set<size_t> needed = results_to_cover(draft, group, rulings, status);
  if (needed.empty()) return;
  std::vector<Entry> fewer = draft.entries_for(
      draft.patterns_for({needed.begin(), needed.end()}, rulings, status == Status::Unsupported),
      status, section);
  const bool widens = partial && std::none_of(fewer.begin(), fewer.end(), has_subset);
  if (fewer.size() >= group.size() && !widens) return;
  draft.remove_if([&](size_t position) { return group.contains(position); });
  for (Entry& entry : fewer) draft.add(std::move(entry));
}

}  // namespace

void shorten(Draft& draft) {
  // Until nothing changes, so that a second update leaves the file alone.
  for (size_t before = SIZE_MAX; draft.entries().size() < before;) {
    before = draft.entries().size();
    for (size_t section = 0; section < draft.baseline().sections.size(); ++section) {
      for (const Status status :
           {Status::Unsupported, Status::Crash, Status::Timeout, Status::Fail}) {
        shorten_group(draft, section, status);
      }
    }
  }
}

}  // namespace nnconform
