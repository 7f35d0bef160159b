#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "generated/nnapi/args/topk_v2.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels {

inline void topk_v2(const TopkV2Args& args) {
  std::vector<int32_t> order(args.N);
  const auto select = [&](auto x, auto values, auto indices) {
    // The higher index wins a tie. A NaN counts as -inf, since sorting needs a consistent order.
    const auto key = [&](int32_t i) { return std::pair(std::fmax(x[i], -HUGE_VAL), i); };
    std::iota(order.begin(), order.end(), 0);
    std::partial_sort(order.begin(), order.begin() + args.k, order.end(),
                      [&](int32_t a, int32_t b) { return key(a) > key(b); });
    for (Index place = 0; place < args.k; ++place) {
      indices[place] = order[place];
      values[place] = x[order[place]];
    }
  };
  for_each_lane_of(args.input.shape(), args.input.rank() - 1, select, args.input, args.values,
                   args.indices);
}

}  // namespace nnconform::kernels
