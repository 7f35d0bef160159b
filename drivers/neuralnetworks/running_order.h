#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "model/model.h"

namespace nnconform::nnapi {

// The positions of the operations, with each writer before its readers. Operations that are in
// such an order keep it. Nothing if they form a cycle.
inline std::optional<std::vector<size_t>> running_order(std::span<const Operation> operations) {
  std::map<int, size_t> writers;
  for (size_t position = 0; position < operations.size(); ++position) {
    for (const int index : operations[position].outputs) writers.emplace(index, position);
  }
  std::vector<std::vector<size_t>> readers(operations.size());
  std::vector<size_t> awaited(operations.size());
  std::set<size_t> ready;
  for (size_t position = 0; position < operations.size(); ++position) {
    for (const int index : operations[position].inputs) {
      const auto writer = writers.find(index);
      if (writer == writers.end()) continue;
      readers[writer->second].push_back(position);
      ++awaited[position];
    }
    if (awaited[position] == 0) ready.insert(position);
  }
  std::vector<size_t> order;
  while (!ready.empty()) {
    order.push_back(ready.extract(ready.begin()).value());
    for (const size_t reader : readers[order.back()]) {
      if (--awaited[reader] == 0) ready.insert(reader);
    }
  }
  if (order.size() < operations.size()) return std::nullopt;
  return order;
}

}  // namespace nnconform::nnapi
