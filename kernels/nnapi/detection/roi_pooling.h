#pragma once

#include "generated/nnapi/args/roi_pooling.h"
#include "kernels/common/box.h"

namespace nnconform::kernels {

inline void roi_pooling(const RoiPoolingArgs& args) {
  const RoiPoolingAxis down{args.H, args.stride_height, args.out_height};
  const RoiPoolingAxis across{args.W, args.stride_width, args.out_width};
  for (Index r = 0; r < args.R; ++r) {
    const Box<double> region = box_at(args.rois, r);
    for (Index i = 0; i < args.out_height; ++i) {
      const auto [top, bottom] = down.cells_of(region.y, i);
      for (Index j = 0; j < args.out_width; ++j) {
        const auto [left, right] = across.cells_of(region.x, j);
        if (top >= bottom || left >= right) continue;  // An empty bin stays zero.
        auto out = args.output.row(r, i, j);
        out = args.input.row(args.batch[r], top, left);
        for (Index y = top; y < bottom; ++y) {
          for (Index x = left; x < right; ++x) out = out.max(args.input.row(args.batch[r], y, x));
        }
      }
    }
  }
}

}  // namespace nnconform::kernels
