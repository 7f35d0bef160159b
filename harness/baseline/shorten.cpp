#include "harness/baseline/shorten.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace nnconform {
namespace {

bool is_replaceable(const Draft& draft, size_t entry) {
  const std::vector<Term>& terms = draft[entry].selector.terms;
  return draft[entry].allows.statuses.is_only(Status::Unsupported) && !draft.has_comment(entry) &&
         draft.is_within_run(entry) &&
         std::none_of(terms.begin(), terms.end(), std::mem_fn(&Term::is_environment));
}

bool has_subset(const Entry& entry) { return entry.selector.find(Term::Key::Subset) != nullptr; }

// None if patterns cannot replace the group.
ResultList results_to_cover(const Draft& draft, const EntryList& group) {
  std::set<size_t> needed;
  for (const size_t entry : group) {
    for (const size_t result : draft.matches(entry)) {
      if (draft.status(result) != Status::Unsupported) continue;
      const Ruling others = draft.ruling(result, group);
      if (others.statuses.has(Status::Unsupported)) continue;
      // A pattern could not take the place of this name.
      if (others.rank > pattern_rank(Status::Unsupported)) return {};
      needed.insert(result);
    }
  }
  return {needed.begin(), needed.end()};
}

// Whether there are fewer entries now.
bool shorten_group(Draft& draft, const EntryList& group, size_t section) {
  // An entry was written for a part of the suite, and may now be widened.
  const bool partial =
      std::any_of(group.begin(), group.end(), [&](size_t each) { return has_subset(draft[each]); });
  if (group.size() < 2 && !partial) return false;
  const ResultList needed = results_to_cover(draft, group);
  if (needed.empty()) return false;
  std::vector<Entry> fewer = draft.entries_for(draft.patterns_for(needed, {}, group), section);
  const bool widens = partial && std::none_of(fewer.begin(), fewer.end(), has_subset);
  const bool shorter = fewer.size() < group.size();
  if (!shorter && !widens) return false;
  draft.remove(group);
  for (Entry& entry : fewer) draft.add(std::move(entry));
  return shorter;
}

}  // namespace

void shorten(Draft& draft) {
  // Until nothing changes, so that a second update leaves the file alone.
  for (bool shorter = true; std::exchange(shorter, false);) {
    std::map<size_t, EntryList> groups;  // By section.
    for (const size_t entry : draft.entries()) {
      if (is_replaceable(draft, entry)) groups[draft[entry].section].push_back(entry);
    }
    for (const auto& [section, group] : groups) {
      if (shorten_group(draft, group, section)) shorter = true;
    }
  }
}

}  // namespace nnconform
