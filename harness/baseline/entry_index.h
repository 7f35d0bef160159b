#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "harness/baseline/baseline.h"

namespace nnconform {

// Positions among a baseline's entries, in order.
using EntryList = std::vector<size_t>;

// Finds the entries that match a result without trying each one.
class EntryIndex {
 public:
  // The entries must outlive it.
  explicit EntryIndex(const std::vector<Entry>& entries);

  EntryList matching(const Result& result, const RunRecord& record) const;

 private:
  const std::vector<Entry>& entries_;
  // Each entry is under the rarest of the things that all its cases have.
  std::unordered_map<std::string, EntryList> by_key_;
  std::set<size_t> start_lengths_;
  std::set<size_t> end_lengths_;
};

}  // namespace nnconform
