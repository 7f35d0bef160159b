#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "model/model.h"

namespace nnconform {

// One constant in the arrangements that fast kernels have asked for. Any thread may ask.
class PackedConstant {
 public:
  // All that decides an arrangement, besides the constant's bytes.
  using Key = std::vector<int64_t>;

  // Calls `pack` only the first time that it sees the key.
  std::shared_ptr<const void> get(const Key& key,
                                  const std::function<std::shared_ptr<const void>()>& pack) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const void>& packed = arrangements_[key];
    if (packed == nullptr) packed = pack();
    return packed;
  }

 private:
  std::mutex mutex_;
  std::map<Key, std::shared_ptr<const void>> arrangements_;
};

// What is kept of a model's constants between executions. The model must outlive it, unchanged.
class PackedWeights {
 public:
  explicit PackedWeights(const Model& model) {
    for (const Graph& graph : model.graphs) {
      for (const Operand& operand : graph.operands) {
        if (operand.lifetime == Lifetime::Constant && !operand.data.empty()) {
          constants_.try_emplace(operand.data.data());
        }
      }
    }
  }

  // Null unless these are a constant's own bytes, as they also are in a subgraph that captures it.
  PackedConstant* find(ByteSpan data) {
    const auto found = constants_.find(data.data());
    return found == constants_.end() ? nullptr : &found->second;
  }

  // The results of the main graph's operations that read only constants, which need not run again.
  bool is_folded(size_t operation) const {
    return operation < folded_.size() && folded_[operation];
  }
  const std::map<int, Tensor>& folded_values() const { return folded_values_; }  // By operand.

  void set_folded(std::vector<bool> operations, std::map<int, Tensor> values) {
    folded_ = std::move(operations);
    folded_values_ = std::move(values);
    for (const auto& [index, value] : folded_values_) {
      if (!value.data.empty()) constants_.try_emplace(value.data.data());
    }
  }

 private:
  std::vector<bool> folded_;
  std::map<int, Tensor> folded_values_;
  std::unordered_map<const std::byte*, PackedConstant> constants_;
};

}  // namespace nnconform
