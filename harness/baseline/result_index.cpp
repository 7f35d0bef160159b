#include "harness/baseline/result_index.h"

#include <algorithm>

#include "harness/terms/words.h"
#include "suite/common/letter_case.h"

namespace nnconform {

ResultIndex::ResultIndex(const RunRecord& record) : record_(record) {
  for (const Result& result : record.run.results) {
    const size_t position = keys_.size();
    keys_.push_back(key_of(result.name));
    by_name_.push_back(position);
    by_op_[lower_case(result.op)].push_back(position);
    for (const std::string_view part : split_at('/', keys_.back())) {
      ResultList& list = by_part_[std::string(part)];
      if (list.empty() || list.back() != position) list.push_back(position);
    }
  }
  std::sort(by_name_.begin(), by_name_.end(),
            [&](size_t a, size_t b) { return keys_[a] < keys_[b]; });
}

std::string ResultIndex::key_of(std::string_view text) const {
  return record_.is_built_in() ? lower_case(text) : std::string(text);
}

std::span<const size_t> ResultIndex::named(std::string_view text, size_t length) const {
  const std::string key = key_of(text);
  const auto order = [&](size_t position) { return keys_[position].compare(0, length, key); };
  const auto first = std::partition_point(by_name_.begin(), by_name_.end(),
                                          [&](size_t each) { return order(each) < 0; });
  return {first, std::partition_point(first, by_name_.end(),
                                      [&](size_t each) { return order(each) == 0; })};
}

std::span<const size_t> ResultIndex::shortlist(const Selector& selector) const {
  std::span<const size_t> shortest = by_name_;
  const auto consider = [&](std::span<const size_t> list) {
    if (list.size() < shortest.size()) shortest = list;
  };
  const auto listed = [](const Lists& lists, const std::string& key) {
    const auto found = lists.find(key);
    return found == lists.end() ? std::span<const size_t>() : found->second;
  };
  for (const Term& term : selector.terms) {
    if (term.is(Term::Key::Op) && term.values.size() == 1) {
      consider(listed(by_op_, lower_case(term.values.front())));
    }
    if (!term.is(Term::Key::Name)) continue;
    if (term.literal) return named(*term.literal, std::string::npos);
    const FixedText fixed = fixed_text_of(term.values.front());
    consider(named(fixed.start, fixed.start.size()));
    for (const std::string_view part : fixed.parts) consider(listed(by_part_, key_of(part)));
  }
  return shortest;
}

ResultList ResultIndex::matching(const Selector& selector) const {
  ResultList found;
  for (const size_t position : shortlist(selector)) {
    if (selector.matches((*this)[position], record_)) found.push_back(position);
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace nnconform
