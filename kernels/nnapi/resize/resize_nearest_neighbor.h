#pragma once

#include <algorithm>
#include <cmath>

#include "generated/nnapi/args/resize_nearest_neighbor.h"
#include "kernels/nnapi/resize/sampling.h"

namespace nnconform::kernels {

// In float, as in Android's reference: at a boundary, double can pick the neighbouring pixel.
inline void resize_nearest_neighbor(const ResizeNearestNeighborArgs& args) {
  resize_image(args, [&](Index index, Index in_size, Index out_size) {
    const auto position = resize_position<float>(args, index, in_size, out_size);
    const float pixel = args.align_corners ? std::round(position) : std::floor(position);
    return math::Blend{{std::min(static_cast<Index>(pixel), in_size - 1), 1}};
  });
}

}  // namespace nnconform::kernels
