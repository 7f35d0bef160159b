#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "generated/onnx/args/unique.h"
#include "kernels/common/strided.h"

namespace nnconform::kernels::onnx {

// A NaN comes after every number, so that there is an order.
struct SliceOrder {
  template <class Real>
  bool operator()(const std::vector<Real>& a, const std::vector<Real>& b) const {
    return std::ranges::lexicographical_compare(
        a, b, [](Real x, Real y) { return x < y || (std::isnan(y) && !std::isnan(x)); });
  }
};

// For each different slice, the indices at which it occurs.
template <class Real>
std::vector<Extents> occurrences_of_slices(const UniqueArgs<Real>& args) {
  const Index inner = element_count(args.after);
  std::vector<std::vector<Real>> slices(args.length);
  for (Index i = 0; i < args.x.size(); ++i) slices[i / inner % args.length].push_back(args.x[i]);
  std::map<std::vector<Real>, Extents, SliceOrder> ascending;
  for (Index i = 0; i < args.length; ++i) ascending[slices[i]].push_back(i);
  std::vector<Extents> occurrences;
  occurrences.reserve(ascending.size());
  for (auto& [slice, indices] : ascending) occurrences.push_back(std::move(indices));
  if (args.ascending == 0) std::ranges::sort(occurrences);
  return occurrences;
}

template <class Real>
void unique(const UniqueArgs<Real>& args) {
  const std::vector<Extents> occurrences = occurrences_of_slices(args);
  const Index count = std::ssize(occurrences);
  Extents extents = args.before;
  extents.push_back(count);
  extents.insert(extents.end(), args.after.begin(), args.after.end());
  args.y.resize(extents);
  const Index inner = element_count(args.after);
  for (Index i = 0; i < args.y.size(); ++i) {
    const Index first = occurrences[i / inner % count].front();
    args.y[i] = args.x[(i / inner / count * args.length + first) * inner + i % inner];
  }
  args.indices.resize({count});
  args.inverse_indices.resize({args.length});
  args.counts.resize({count});
  for (Index result = 0; result < count; ++result) {
    args.indices[result] = occurrences[result].front();
    args.counts[result] = std::ssize(occurrences[result]);
    for (const Index i : occurrences[result]) args.inverse_indices[i] = result;
  }
}

}  // namespace nnconform::kernels::onnx
