#include "harness/causes/census.h"

#include <algorithm>
#include <set>

#include "harness/runner/case_facts.h"
#include "suite/common/letter_case.h"

namespace nnconform::causes {

Census::Census(const RunRecord& record, std::vector<Standing> standings)
    : record_(record), standings_(std::move(standings)), rows_(standings_.size()) {
  for (size_t position = 0; position < size(); ++position) {
    const Result& result = (*this)[position];
    if (result.verdict.status != Status::Unsupported)
      judged_[lower_case(result.op)].push_back(position);
  }
}

bool Census::is_graph(size_t position) const {
  const Result& result = (*this)[position];
  return result.steps.size() > 1 ||
         result.facts.options.find(std::string(" ").append(kWithOption)) != std::string::npos;
}

const Row& Census::row(size_t position) {
  std::optional<Row>& row = rows_[position];
  if (!row) row = columns_.row_of((*this)[position].name, (*this)[position].facts);
  return *row;
}

Rows Census::rows(const ResultList& positions) {
  Rows rows;
  rows.reserve(positions.size());
  for (const size_t position : positions) rows.push_back(&row(position));
  return rows;
}

const ResultList& Census::judged(const std::string& op) const {
  static const ResultList none;
  const auto found = judged_.find(lower_case(op));
  return found == judged_.end() ? none : found->second;
}

ResultList Census::matching(const Selector& selector) const {
  std::set<const ResultList*> lists;
  if (const Term* ops = selector.find(Term::Key::Op)) {
    for (const std::string& op : ops->values) lists.insert(&judged(op));
  } else {
    for (const auto& [op, list] : judged_) lists.insert(&list);
  }
  ResultList found;
  for (const ResultList* list : lists) {
    for (const size_t position : *list) {
      if (selector.matches((*this)[position], record_)) found.push_back(position);
    }
  }
  std::ranges::sort(found);
  return found;
}

std::vector<std::string> Census::ops_of(const ResultList& positions) const {
  std::set<std::string> ops;
  for (const size_t position : positions) ops.insert((*this)[position].op);
  return {ops.begin(), ops.end()};
}

std::optional<Selector> Census::condition_of(const ResultList& members,
                                             const std::function<bool(size_t)>& avoid) {
  const std::vector<std::string> ops = ops_of(members);
  ResultList others;
  for (const std::string& op : ops)
    std::ranges::copy_if(judged(op), std::back_inserter(others), avoid);
  const Rows failed = rows(members);
  const Rows passed = rows(others);
  return selector_of(columns_, common_rule(columns_, failed, passed), ops);
}

}  // namespace nnconform::causes
