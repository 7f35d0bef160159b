#pragma once

#include <cmath>
#include <vector>

#include "generated/nnapi/args/roi_align.h"
#include "kernels/common/box.h"
#include "kernels/math/resample.h"

namespace nnconform::kernels {

// The bins of a region, down and across. A region is at least one cell wide. Unless a number of
// samples is given, a bin has one for each cell of its size, rounded up.
template <class Args, class Real>
std::vector<math::Blends> roi_align_bins(const Args& args, const Box<Real>& region) {
  const auto along = [](BoxSide<Real> side, Real stride, Index bins, Index samples, Index cells) {
    // With one division, a whole bin size comes out whole and its ceiling is right.
    const auto bin_size = static_cast<Real>(
        side.size() > stride ? side.size() / (double{stride} * bins) : 1.0 / bins);
    if (samples <= 0) samples = static_cast<Index>(std::ceil(bin_size));
    return math::bin_means(side.start / stride, bin_size, samples, cells);
  };
  return {along(region.y, args.stride_height, args.out_height, args.samples_height, args.H),
          along(region.x, args.stride_width, args.out_width, args.samples_width, args.W)};
}

// Each bin of a region is the mean of bilinear samples of its map.
template <class Real>
void roi_align(const RoiAlignArgs<Real>& args) {
  const auto maps = math::channels_first(args.input);
  const auto output = math::channels_first(args.output);
  for (Index r = 0; r < args.R; ++r) {
    math::resample(maps.at(args.batch[r]), roi_align_bins(args, box_at(args.rois, r)),
                   output.at(r));
  }
}

}  // namespace nnconform::kernels
