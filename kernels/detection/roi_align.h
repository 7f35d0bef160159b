#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "generated/args/roi_align.h"
#include "kernels/detection/box.h"

namespace nnconform::kernels {

// How ROI_ALIGN samples one axis of the map. Interpolating and averaging are both separable, so a
// cell's weight in a bin is its row's weight times its column's.
template <class Real>
struct RoiAlignAxis {
  using CellWeights = std::map<Index, Real>;

  Index cells;
  Real stride;
  Index bins;
  Index samples;

  // For each bin of a region, the cells that it reads.
  std::vector<CellWeights> weights(const BoxSide<Real>& region) const {
    // With one division, a whole bin size comes out whole and its ceiling is right.
    const auto bin_size =
        static_cast<Real>(std::max(region.size(), stride) / (double{stride} * bins));
    const Index count = samples > 0 ? samples : static_cast<Index>(std::ceil(bin_size));
    std::vector<CellWeights> result(bins);
    for (Index bin = 0; bin < bins; ++bin) {
      for (Index k = 0; k < count; ++k) {
        const Real position = region.start / stride + bin_size * (bin + (k + Real{0.5}) / count);
        add_sample(result[bin], position, Real{1} / count);
      }
    }
    return result;
  }

  // Cell j's value lies at position j, and the last cell's holds from there on.
  void add_sample(CellWeights& bin, Real position, Real weight) const {
    if (position < cells - 1) {
      const auto cell = static_cast<Index>(position);
      bin[cell] += weight * (cell + 1 - position);
      bin[cell + 1] += weight * (position - cell);
    } else {
      bin[cells - 1] += weight;
    }
  }
};

template <class Real>
void roi_align(const RoiAlignArgs<Real>& args) {
  const RoiAlignAxis<Real> down{args.H, args.stride_height, args.out_height, args.samples_height};
  const RoiAlignAxis<Real> across{args.W, args.stride_width, args.out_width, args.samples_width};
  for (Index r = 0; r < args.R; ++r) {
    const Box<Real> region = box_at(args.rois, r);
    const auto rows = down.weights(region.y);
    const auto columns = across.weights(region.x);
    for (Index i = 0; i < args.out_height; ++i) {
      for (Index j = 0; j < args.out_width; ++j) {
        auto out = args.output.row(r, i, j);
        for (const auto& [y, y_weight] : rows[i]) {
          for (const auto& [x, x_weight] : columns[j]) {
            out += y_weight * x_weight * args.input.row(args.batch[r], y, x);
          }
        }
      }
    }
  }
}

}  // namespace nnconform::kernels
