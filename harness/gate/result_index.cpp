#include "harness/gate/result_index.h"

#include "harness/gate/words.h"
#include "harness/letter_case.h"

namespace nnconform {
namespace {

// The parts that every name which fits this term has.
std::vector<std::string_view> certain_parts(const Term& name) {
  if (name.literal) return split_at('/', *name.literal);
  const std::string_view glob = name.values.front();
  // From a bracket or a backslash on, a slash may be something else.
  const size_t end = glob.find_first_of("[\\");
  std::vector<std::string_view> parts = split_at('/', glob.substr(0, end));
  if (end != std::string_view::npos) parts.pop_back();
  std::erase_if(parts, [](std::string_view part) {
    return part.find_first_of("*?") != std::string_view::npos;
  });
  return parts;
}

}  // namespace

ResultIndex::ResultIndex(const RunRecord& record) : record_(record) {
  all_.reserve(record.run.results.size());
  for (const Result& result : record.run.results) {
    const size_t position = all_.size();
    all_.push_back(position);
    by_op_[result.op].push_back(position);
    for (const std::string_view part : split_at('/', result.name)) {
      ResultList& list = by_part_[key_of(part)];
      if (list.empty() || list.back() != position) list.push_back(position);
    }
  }
}

std::string ResultIndex::key_of(std::string_view part) const {
  return record_.is_built_in() ? lower_case(part) : std::string(part);
}

const ResultList& ResultIndex::shortlist(const Selector& selector) const {
  const ResultList* shortest = &all_;
  const auto consider = [&](const Lists& lists, const std::string& key) {
    const auto found = lists.find(key);
    const ResultList& list = found == lists.end() ? none_ : found->second;
    if (list.size() < shortest->size()) shortest = &list;
  };
  for (const Term& term : selector.terms) {
    if (term.is(Term::Key::Op) && term.values.size() == 1) consider(by_op_, term.values.front());
    if (!term.is(Term::Key::Name)) continue;
    for (const std::string_view part : certain_parts(term)) consider(by_part_, key_of(part));
  }
  return *shortest;
}

ResultList ResultIndex::matching(const Selector& selector) const {
  ResultList found;
  for (const size_t position : shortlist(selector)) {
    if (selector.matches((*this)[position], record_)) found.push_back(position);
  }
  return found;
}

}  // namespace nnconform
