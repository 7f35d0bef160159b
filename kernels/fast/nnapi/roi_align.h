#pragma once

#include <vector>

#include "generated/nnapi/args/roi_align.h"
#include "kernels/fast/kernels.h"
#include "kernels/nnapi/detection/roi_align.h"
#include "model/quantization.h"

namespace nnconform::kernels {

inline bool run_fast(const RoiAlignArgs<Stored>& args) {
  const std::vector<double> corners = decode(*args.rois.operand, args.rois.shape, args.rois.data);
  fast::Grids grids = {args.R, args.out_height, args.out_width, args.W, args.C};
  const auto append = [](const math::Blends& blends, Index count, Index first_cell,
                         fast::Bins& bins) {
    for (Index bin = 0; bin < count; ++bin) {
      for (const auto& [cell, weight] : blends(bin)) bins.add(first_cell + cell, weight);
      bins.end_bin();
    }
  };
  for (Index r = 0; r < args.R; ++r) {
    const double* box = &corners[4 * r];
    const auto bins =
        roi_align_bins(args, Box<double>{.x = {box[0], box[2]}, .y = {box[1], box[3]}});
    append(bins[0], args.out_height, args.batch[r] * args.H, grids.rows);
    append(bins[1], args.out_width, 0, grids.columns);
  }
  return fast::resample(grids, args.input, args.output);
}

}  // namespace nnconform::kernels
