#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "generated/onnx/args/top_k.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels::onnx {

template <class Real>
void top_k(const TopKArgs<Real>& args) {
  std::vector<Index> order(args.lane_length);
  const auto select = [&](auto x, auto values, auto indices) {
    const auto size = [&](Index i) {
      return std::pair(std::isnan(x[i]), std::isnan(x[i]) ? 0 : x[i]);
    };
    const auto comes_first = [&](Index a, Index b) {
      if (size(a) == size(b)) return a < b;
      return args.largest != 0 ? size(a) > size(b) : size(a) < size(b);
    };
    std::iota(order.begin(), order.end(), 0);
    std::partial_sort(order.begin(), order.begin() + args.count, order.end(), comes_first);
    for (Index place = 0; place < args.count; ++place) {
      indices[place] = order[place];
      values[place] = x[order[place]];
    }
  };
  for_each_lane_of(args.input.shape(), args.lane_axis, select, args.input, args.values,
                   args.indices);
}

}  // namespace nnconform::kernels::onnx
