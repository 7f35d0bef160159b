#include "harness/baseline/entry_index.h"

#include <algorithm>

#include "harness/terms/words.h"
#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

// The first character of a key says what the rest is.
constexpr char kWholeName = '=';
constexpr char kNameStart = '^';
constexpr char kNameEnd = '$';
constexpr char kNamePart = '/';
constexpr char kOperation = '@';
constexpr char kAnyCase = '*';

std::string entry_key(char kind, std::string_view text) { return kind + lower_case(text); }

std::vector<std::string> entry_keys(const Selector& selector) {
  std::vector<std::string> keys;
  for (const Term& term : selector.terms) {
    if (term.is(Term::Key::Op) && term.values.size() == 1) {
      keys.push_back(entry_key(kOperation, term.values.front()));
    }
    if (!term.is(Term::Key::Name)) continue;
    if (term.literal) return {entry_key(kWholeName, *term.literal)};
    const FixedText fixed = fixed_text_of(term.values.front());
    if (!fixed.start.empty()) keys.push_back(entry_key(kNameStart, fixed.start));
    if (!fixed.end.empty()) keys.push_back(entry_key(kNameEnd, fixed.end));
    for (const std::string_view part : fixed.parts) keys.push_back(entry_key(kNamePart, part));
  }
  if (keys.empty()) keys.push_back(entry_key(kAnyCase, ""));
  return keys;
}

}  // namespace

EntryIndex::EntryIndex(const std::vector<Entry>& entries) : entries_(entries) {
  std::unordered_map<std::string, size_t> uses;
  for (const Entry& entry : entries) {
    for (const std::string& key : entry_keys(entry.selector)) ++uses[key];
  }
  const auto is_rarer = [&](const auto& a, const auto& b) { return uses[a] < uses[b]; };
  for (size_t position = 0; position < entries.size(); ++position) {
    const std::vector<std::string> keys = entry_keys(entries[position].selector);
    const std::string& key = *std::min_element(keys.begin(), keys.end(), is_rarer);
    by_key_[key].push_back(position);
    if (key.front() == kNameStart) start_lengths_.insert(key.size() - 1);
    if (key.front() == kNameEnd) end_lengths_.insert(key.size() - 1);
  }
}

EntryList EntryIndex::matching(const Result& result, const RunRecord& record) const {
  EntryList found;
  const auto try_those_under = [&](char kind, std::string_view text) {
    const auto listed = by_key_.find(entry_key(kind, text));
    if (listed == by_key_.end()) return;
    for (const size_t position : listed->second) {
      if (entries_[position].selector.matches(result, record)) found.push_back(position);
    }
  };
  try_those_under(kAnyCase, "");
  try_those_under(kOperation, result.op);
  try_those_under(kWholeName, result.name);
  const std::string_view name = result.name;
  for (const std::string_view part : split_at('/', name)) try_those_under(kNamePart, part);
  for (const size_t length : start_lengths_) {
    if (length <= name.size()) try_those_under(kNameStart, name.substr(0, length));
  }
  for (const size_t length : end_lengths_) {
    if (length <= name.size()) try_those_under(kNameEnd, name.substr(name.size() - length));
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace nnconform
