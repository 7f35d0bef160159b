#pragma once

#include <span>

#include "generated/onnx/args/max_pool.h"
#include "kernels/math/pool.h"
#include "kernels/onnx/convolution/window.h"

namespace nnconform::kernels::onnx {

// The flat index of the same element when the first spatial axis varies fastest.
inline Index in_column_major(Index flat, const Extents& spatial) {
  const Index cells = element_count(spatial);
  Index rest = flat % cells;
  Index reversed = 0;
  for (size_t axis = spatial.size(); axis-- > 0; rest /= spatial[axis]) {
    reversed = reversed * spatial[axis] + rest % spatial[axis];
  }
  return flat - flat % cells + reversed;
}

inline void max_pool(const MaxPoolArgs& args) {
  const auto x = math::view(args.x);
  const auto y = math::view(args.y);
  math::max_pool(x, window_of(args), y);
  if (!args.indices.present()) return;
  // An index is that of the first cell that holds the maximum.
  math::for_each_run(y, x, window_of(args), 1, [&](std::span<const math::Placement> run) {
    for (Index c = 0; c < args.C; ++c) {
      const Index result = run.front().offset + c * y.strides[1];
      for (const math::Cell& cell : run.front().cells) {
        const Index flat = cell.offset + c * x.strides[1];
        if (args.x[flat] != args.y[result]) continue;
        args.indices[result] = args.storage_order == 0 ? flat : in_column_major(flat, args.S);
        break;
      }
    }
  });
}

}  // namespace nnconform::kernels::onnx
