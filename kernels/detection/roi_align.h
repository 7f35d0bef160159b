#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "generated/args/roi_align.h"
#include "kernels/detection/box.h"
#include "kernels/fast/kernels.h"
#include "model/quantization.h"

namespace nnconform::kernels {

// How ROI_ALIGN samples one axis of the map. Interpolating and averaging are both separable, so a
// cell's weight in a bin is its row's weight times its column's.
template <class Real>
struct RoiAlignAxis {
  Index cells;
  Real stride;
  Index bins;
  Index samples;

  // Appends the bins of a region, with the cells numbered from `first_cell`.
  void add_bins(const BoxSide<Real>& region, Index first_cell, fast::Bins& all) const {
    // With one division, a whole bin size comes out whole and its ceiling is right.
    const auto bin_size = static_cast<Real>(
        region.size() > stride ? region.size() / (double{stride} * bins) : 1.0 / bins);
    const Index count = samples > 0 ? samples : static_cast<Index>(std::ceil(bin_size));
    const Real share = Real{1} / count;
    for (Index bin = 0; bin < bins; ++bin) {
      for (Index k = 0; k < count; ++k) {
        const Real position = region.start / stride + bin_size * (bin + (k + Real{0.5}) / count);
        // Cell j's value lies at position j, and the last cell's holds from there on.
        if (position < cells - 1) {
          const auto cell = static_cast<Index>(position);
          all.add(first_cell + cell, share * (cell + 1 - position));
          all.add(first_cell + cell + 1, share * (position - cell));
        } else {
          all.add(first_cell + cells - 1, share);
        }
      }
      all.end_bin();
    }
  }
};

// `corners` has (x1, y1, x2, y2) for each region.
template <class Args, class Real>
fast::Grids roi_align_grids(const Args& args, const Real* corners) {
  const RoiAlignAxis<Real> down{args.H, args.stride_height, args.out_height, args.samples_height};
  const RoiAlignAxis<Real> across{args.W, args.stride_width, args.out_width, args.samples_width};
  fast::Grids grids = {args.R, args.out_height, args.out_width, args.W, args.C};
  for (Index r = 0; r < args.R; ++r, corners += 4) {
    down.add_bins({corners[1], corners[3]}, args.batch[r] * args.H, grids.rows);
    across.add_bins({corners[0], corners[2]}, 0, grids.columns);
  }
  return grids;
}

template <class Real>
void roi_align(const RoiAlignArgs<Real>& args) {
  const fast::Grids grids = roi_align_grids(args, args.rois.begin());
  for (Index r = 0; r < args.R; ++r) {
    for (Index i = 0; i < args.out_height; ++i) {
      for (Index j = 0; j < args.out_width; ++j) {
        auto out = args.output.row(r, i, j);
        for (const auto& [y, y_weight] : grids.rows[r * args.out_height + i]) {
          for (const auto& [x, x_weight] : grids.columns[r * args.out_width + j]) {
            out +=
                static_cast<Real>(y_weight * x_weight) * args.input.row(y / args.H, y % args.H, x);
          }
        }
      }
    }
  }
}

inline bool run_fast(const RoiAlignArgs<Stored>& args) {
  const std::vector<double> corners = decode(*args.rois.operand, args.rois.shape, args.rois.data);
  return fast::resample(roi_align_grids(args, corners.data()), args.input, args.output);
}

}  // namespace nnconform::kernels
