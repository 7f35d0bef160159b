#pragma once

#include <map>
#include <vector>

#include "harness/check/checked_model.h"

namespace nnconform {

// Compares two noisy runs, to see where their errors grow.
class ErrorGrowth {
 public:
  explicit ErrorGrowth(const CheckedModel& model) : model_(model) {}

  void see(int index, const Tensor& value);

  // The node across which they grow the most, or -1.
  int steepest(const Nodes& nodes) const;

 private:
  double largest_of(const std::vector<int>& indices) const;

  const CheckedModel& model_;
  std::map<int, Bytes> first_run_;
  std::map<int, double> relative_;
};

}  // namespace nnconform
