#include "harness/check/error_growth.h"

#include <algorithm>

#include "suite/bounds/spread.h"

namespace nnconform {

void ErrorGrowth::see(int index, const Tensor& value) {
  constexpr size_t kMostElements = 1 << 16;
  const OperandType type = model_.graph().operands[index].type;
  const size_t bytes = std::min(value.data.size(), kMostElements * info(type).bytes);
  if (relative_.contains(index)) return;
  const auto [first, fresh] = first_run_.try_emplace(
      index, value.data.begin(), value.data.begin() + static_cast<ptrdiff_t>(bytes));
  if (fresh || first->second.size() != bytes) return;
  std::vector<double> changes = unpack(type, first->second);
  const std::vector<double> values = unpack(type, ByteSpan(value.data).first(bytes));
  std::ranges::transform(changes, values, changes.begin(), std::minus());
  std::erase(changes, 0.0);
  relative_[index] =
      changes.empty() ? 0 : usual_size(changes) / std::max(usual_size(values), 1e-30);
  first_run_.erase(first);
}

int ErrorGrowth::steepest(const Nodes& nodes) const {
  int steepest = -1;
  double largest = 0;
  for (const int node : nodes) {
    const Operation& operation = model_.graph().operations[node];
    const double growth =
        largest_of(operation.outputs) / std::max(largest_of(operation.inputs), 0x1p-24);
    if (growth > largest) steepest = node;
    largest = std::max(largest, growth);
  }
  return steepest;
}

double ErrorGrowth::largest_of(const std::vector<int>& indices) const {
  double largest = 0;
  for (const int index : indices) {
    if (relative_.contains(index)) largest = std::max(largest, relative_.at(index));
  }
  return largest;
}

}  // namespace nnconform
