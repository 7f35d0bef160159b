#pragma once

#include <algorithm>

#include "generated/onnx/args/max_roi_pool.h"
#include "kernels/common/box.h"

namespace nnconform::kernels::onnx {

inline void max_roi_pool(const MaxRoiPoolArgs& args) {
  const RoiPoolingAxis down{args.H, 1, args.pooled_shape[0]};
  const RoiPoolingAxis across{args.W, 1, args.pooled_shape[1]};
  for (Index r = 0; r < args.R; ++r) {
    const auto image = static_cast<Index>(args.rois(r, 0));
    const Row<double> corners = args.rois.row(r).tail(4) * args.spatial_scale;
    for (Index i = 0; i < down.bins; ++i) {
      const auto [top, bottom] = down.cells_of({corners[1], corners[3]}, i);
      for (Index j = 0; j < across.bins; ++j) {
        const auto [left, right] = across.cells_of({corners[0], corners[2]}, j);
        if (top >= bottom || left >= right) continue;  // An empty bin stays zero.
        for (Index c = 0; c < args.C; ++c) {
          const Eigen::Map<const Matrix<double>> plane(&args.x(image, c, 0, 0), args.H, args.W);
          args.y(r, c, i, j) = plane.block(top, left, bottom - top, right - left).maxCoeff();
        }
      }
    }
  }
}

}  // namespace nnconform::kernels::onnx
