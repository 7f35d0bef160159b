#pragma once

#include <algorithm>
#include <cmath>

#include "generated/args/resize_nearest_neighbor.h"
#include "kernels/resize/sampling.h"

namespace nnconform::kernels {

// In float, as in Android's reference: at a boundary, double can pick the neighbouring pixel.
inline Index nearest_pixel(const ResizeNearestNeighborArgs& args, Index index, Index in_size,
                           Index out_size) {
  const auto position = resize_position<float>(args, index, in_size, out_size);
  const float pixel = args.align_corners ? std::round(position) : std::floor(position);
  return std::min(static_cast<Index>(pixel), in_size - 1);
}

inline void resize_nearest_neighbor(const ResizeNearestNeighborArgs& args) {
  resample(args, nearest_pixel, [&](Index n, Index y, Index x) { return args.input.row(n, y, x); });
}

}  // namespace nnconform::kernels
