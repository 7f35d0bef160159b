#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/baseline/result_index.h"
#include "harness/causes/rules.h"

namespace nnconform::causes {

// What a baseline that is in use makes of a failure.
enum class Standing : uint8_t {
  New,
  AgainstEntry,  // An entry expects something else of it, and may outrank a new pattern.
  Expected,
};

// The results of a run by operation, with their rows.
class Census {
 public:
  // `standings` has one for each result. The record must outlive this.
  Census(const RunRecord& record, std::vector<Standing> standings);

  const RunRecord& record() const { return record_; }
  const Result& operator[](size_t position) const { return record_.run.results[position]; }
  size_t size() const { return standings_.size(); }
  Standing standing(size_t position) const { return standings_[position]; }
  bool passed(size_t position) const { return (*this)[position].verdict.status == Status::Pass; }
  bool is_graph(size_t position) const;

  Columns& columns() { return columns_; }
  const Row& row(size_t position);
  Rows rows(const ResultList& positions);

  // Those that are not unsupported.
  const ResultList& judged(const std::string& op) const;
  size_t judged_ops() const { return judged_.size(); }
  ResultList matching(const Selector& selector) const;

  std::vector<std::string> ops_of(const ResultList& positions) const;
  // A condition that is true of all the members, and of few of their operations' other results that
  // it is to `avoid`.
  std::optional<Selector> condition_of(const ResultList& members,
                                       const std::function<bool(size_t)>& avoid);

 private:
  const RunRecord& record_;
  std::vector<Standing> standings_;
  std::map<std::string, ResultList> judged_;  // By operation, in lower case as terms compare them.
  Columns columns_;
  std::vector<std::optional<Row>> rows_;  // Made when they are needed.
};

}  // namespace nnconform::causes
