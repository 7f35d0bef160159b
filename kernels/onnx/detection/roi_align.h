#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "generated/onnx/args/roi_align.h"
#include "kernels/common/box.h"
#include "kernels/onnx/resampling/filters.h"

namespace nnconform::kernels::onnx {

// The samples of one bin along one axis.
struct BinSamples {
  std::vector<math::Blend> on_map;  // The others, more than a cell from the map, are zeros.
  Index count = 0;

  math::Blend mean() const {
    math::Blend sum;
    for (const math::Blend& each : on_map) {
      math::add_blend(sum, 1 / static_cast<double>(count), each);
    }
    return sum;
  }
};

inline BinSamples bin_samples(const RoiAlignArgs& args, BoxSide<double> side, Index bins, Index bin,
                              Index cells) {
  const double scaled = side.size() * args.spatial_scale;
  const double size =
      (args.shift == 0 ? std::max(scaled, 1.0) : scaled) / static_cast<double>(bins);
  const double start =
      side.start * args.spatial_scale - args.shift + static_cast<double>(bin) * size;
  BinSamples samples;
  samples.count = args.sampling_ratio > 0 ? args.sampling_ratio : std::llround(std::ceil(size));
  for (Index i = 0; i < samples.count && cells > 0; ++i) {
    const double position =
        start + size * (static_cast<double>(i) + 0.5) / static_cast<double>(samples.count);
    if (position >= -1 && position <= static_cast<double>(cells)) {
      samples.on_map.push_back(math::interpolate(position, cells));
    }
  }
  return samples;
}

// For each channel, the mean or the largest of a bin's samples.
inline Row<double> pooled_bin(const RoiAlignArgs& args, const math::In<double>& map,
                              const BinSamples& down, const BinSamples& across) {
  Row<double> sample(args.C);
  if (args.mode == "avg") {
    sample_pixel(map, {down.mean(), across.mean()}, sample.data(), 1);
    return sample;
  }
  const Index on_map = std::ssize(down.on_map) * std::ssize(across.on_map);
  const bool has_zeros = on_map == 0 || on_map < down.count * across.count;
  Row<double> largest =
      Row<double>::Constant(args.C, has_zeros ? 0 : -std::numeric_limits<double>::infinity());
  for (const math::Blend& row : down.on_map) {
    for (const math::Blend& column : across.on_map) {
      sample_pixel(map, {row, column}, sample.data(), 1);
      largest = largest.max(sample);
    }
  }
  return largest;
}

inline void roi_align(const RoiAlignArgs& args) {
  for (Index r = 0; r < args.R; ++r) {
    const auto map = math::view(args.x).at(args.batch_indices[r]);
    const Box<double> region = box_at(args.rois, r);
    for (Index i = 0; i < args.output_height; ++i) {
      const BinSamples down = bin_samples(args, region.y, args.output_height, i, args.H);
      for (Index j = 0; j < args.output_width; ++j) {
        const BinSamples across = bin_samples(args, region.x, args.output_width, j, args.W);
        const Row<double> pooled = pooled_bin(args, map, down, across);
        for (Index c = 0; c < args.C; ++c) args.y(r, c, i, j) = pooled[c];
      }
    }
  }
}

}  // namespace nnconform::kernels::onnx
