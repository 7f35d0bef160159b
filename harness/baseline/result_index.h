#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "harness/terms/selector.h"

namespace nnconform {

// Positions in a run's results, in order.
using ResultList = std::vector<size_t>;

// Finds the results that a selector matches without trying each one.
class ResultIndex {
 public:
  explicit ResultIndex(const RunRecord& record);

  const RunRecord& record() const { return record_; }
  const Result& operator[](size_t position) const { return record_.run.results[position]; }
  size_t size() const { return keys_.size(); }

  // Holds all that match, and maybe others, in any order.
  std::span<const size_t> shortlist(const Selector& selector) const;
  ResultList matching(const Selector& selector) const;

 private:
  using Lists = std::unordered_map<std::string, ResultList>;

  std::string key_of(std::string_view text) const;
  // Those whose name, cut to this length, is the text.
  std::span<const size_t> named(std::string_view text, size_t length) const;

  const RunRecord& record_;
  std::vector<std::string> keys_;  // Of each name.
  std::vector<size_t> by_name_;
  Lists by_part_;  // Of a name, between its slashes.
  Lists by_op_;
};

}  // namespace nnconform
