#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "generated/onnx/args/grid_sample.h"
#include "kernels/onnx/resampling/filters.h"

namespace nnconform::kernels::onnx {

// What one coordinate of the grid reads along an axis.
template <class Args>
math::Blend grid_blend(const Args& args, double coordinate, Index size) {
  const auto last = static_cast<double>(size - 1);
  const double margin = args.align_corners != 0 ? 0 : 0.5;
  const double width = last + 2 * margin;
  const double position = (coordinate + 1) / 2 * width - margin;
  const auto cell_at = [&](double cell) {
    if (args.padding_mode == "zeros" || !std::isfinite(cell)) return cell_or_none(cell, size);
    if (args.padding_mode == "reflection" && width > 0) {
      cell = std::abs(std::remainder(cell + margin, 2 * width)) - margin;
    }
    return static_cast<Index>(std::clamp(cell, 0.0, last));
  };
  return Filter{.cubic = args.cubic}.around(args.nearest ? std::nearbyint(position) : position,
                                            cell_at);
}

template <class Real>
void grid_sample(const GridSampleArgs<Real>& args) {
  const Index pixels = element_count(args.O);
  std::vector<math::Blend> blends(args.A);
  for (Index n = 0; n < args.N; ++n) {
    for (Index pixel = 0; pixel < pixels; ++pixel) {
      for (Index axis = 0; axis < args.A; ++axis) {
        const Real coordinate = args.grid[(n * pixels + pixel + 1) * args.A - 1 - axis];
        blends[axis] = grid_blend(args, static_cast<double>(coordinate), args.S[axis]);
      }
      sample_pixel(math::view(args.x).at(n), blends, &args.y[n * args.C * pixels + pixel], pixels);
    }
  }
  if (!args.whole_numbers) return;
  for (Real& y : args.y) y = std::trunc(y);
}

}  // namespace nnconform::kernels::onnx
