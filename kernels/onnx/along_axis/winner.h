#pragma once

#include <cmath>

#include "kernels/common/lanes.h"

namespace nnconform::kernels::onnx {

// For a spec that uses `onnx_arg_extreme`. A NaN beats every number.
template <class Args, class Better>
void find_winners(const Args& args, Better better) {
  const auto beats = [&](auto a, auto b) {
    return better(a, b) || (std::isnan(a) && !std::isnan(b));
  };
  for_each_lane(args, [&](auto x, auto index) {
    Index best = 0;
    for (Index i = 1; i < x.size(); ++i) {
      if (args.select_last_index != 0 ? !beats(x[best], x[i]) : beats(x[i], x[best])) best = i;
    }
    index[0] = best;
  });
}

}  // namespace nnconform::kernels::onnx
