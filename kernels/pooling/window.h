#pragma once

#include <algorithm>

#include "kernels/tensor.h"

namespace nnconform::kernels {

// The cells of a window that lie inside the image, along one axis.
struct CellRange {
  Index first;
  Index count;
};

inline CellRange cells_inside(Index start, Index window, Index size) {
  const Index first = std::max<Index>(start, 0);
  return {first, std::min(start + window, size) - first};
}

// Calls pool(cells, out) for each output pixel. `cells` has a row for each cell of the window that
// is not padding, and `out` is the pixel's channels.
template <template <class> class Args, class Real, class Pool>
void for_each_window(const Args<Real>& args, Pool pool) {
  const auto pixels = args.input.matrix(args.N * args.H * args.W, args.C);
  Matrix<Real> cells(std::min(args.filter_height, args.H) * std::min(args.filter_width, args.W),
                     args.C);
  for (Index n = 0; n < args.N; ++n) {
    for (Index i = 0; i < args.out_height; ++i) {
      const auto [top, height] =
          cells_inside(i * args.stride_height - args.pad_top, args.filter_height, args.H);
      for (Index j = 0; j < args.out_width; ++j) {
        const auto [left, width] =
            cells_inside(j * args.stride_width - args.pad_left, args.filter_width, args.W);
        for (Index y = 0; y < height; ++y) {
          cells.middleRows(y * width, width) =
              pixels.middleRows((n * args.H + top + y) * args.W + left, width);
        }
        pool(cells.topRows(height * width).array(), args.output.row(n, i, j));
      }
    }
  }
}

}  // namespace nnconform::kernels
