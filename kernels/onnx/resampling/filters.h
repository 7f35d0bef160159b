#pragma once

#include <cmath>
#include <vector>

#include "kernels/math/resample.h"

namespace nnconform::kernels::onnx {

// Stands for a cell that has no weight.
inline constexpr Index kNoCell = -1;

// The weights of linear or of cubic interpolation.
struct Filter {
  bool cubic = false;
  double slope = -0.75;  // Of the cubic, at distance 1.
  double stretch = 1;

  double weight(double distance) const {
    const double d = std::abs(distance) / stretch;
    if (!cubic) return d < 1 ? 1 - d : 0;
    if (d < 1) return ((slope + 2) * d - (slope + 3)) * d * d + 1;
    return d < 2 ? slope * (d - 1) * (d - 2) * (d - 2) : 0;
  }

  // `cell_at` says which cell is read for a whole position, which may be beyond the ends.
  template <class CellAt>
  math::Blend around(double position, CellAt cell_at) const {
    math::Blend blend;
    if (!std::isfinite(position)) return blend;
    const auto reach = static_cast<Index>(std::ceil((cubic ? 2 : 1) * stretch));
    for (Index tap = 1 - reach; tap <= reach; ++tap) {
      const double whole = std::floor(position) + static_cast<double>(tap);
      const double share = weight(whole - position);
      const Index cell = cell_at(whole);
      if (share != 0 && cell != kNoCell) math::add_blend(blend, share, {{cell, 1}});
    }
    return blend;
  }
};

// For an axis that is surrounded by zeros.
inline Index cell_or_none(double cell, Index size) {
  return cell >= 0 && cell < static_cast<double>(size) ? static_cast<Index>(cell) : kNoCell;
}

// Result i of an axis reads blends[axis][i].
template <class Real>
void resample_tensor(const Input<Real>& x, const std::vector<std::vector<math::Blend>>& blends,
                     const Output<Real>& y) {
  const auto is_unchanged = [&](Index axis) {
    for (Index i = 0; i < y.extent(axis); ++i) {
      if (blends[axis][i].size() != 1 || blends[axis][i][0].cell != i) return false;
    }
    return y.extent(axis) == x.extent(axis);
  };
  // The leading axes that stay as they are serve as the channels of one image.
  Extents x_shape = {1, 1};
  Extents y_shape = {1, 1};
  std::vector<math::Blends> axes;
  for (Index axis = 0; axis < x.rank(); ++axis) {
    if (axes.empty() && axis + 1 < x.rank() && is_unchanged(axis)) {
      y_shape[1] = x_shape[1] *= x.extent(axis);
      continue;
    }
    x_shape.push_back(x.extent(axis));
    y_shape.push_back(y.extent(axis));
    axes.emplace_back([&blends, axis](Index i) { return blends[axis][i]; });
  }
  math::resample(math::view(x.begin(), x_shape), axes, math::view(y.begin(), y_shape));
}

// Blends one pixel of an image [1, C, *S], and writes its channels `stride` apart.
template <class Real>
void sample_pixel(const math::In<Real>& image, const std::vector<math::Blend>& blends,
                  Real* channels, Index stride) {
  math::Out<Real> pixel = {{Extents(image.rank(), 1), Extents(image.rank(), stride)}, channels};
  pixel.shape[1] = image.shape[1];
  std::vector<math::Blends> axes;
  axes.reserve(blends.size());
  for (const math::Blend& blend : blends) axes.emplace_back([&blend](Index) { return blend; });
  math::resample(image, axes, pixel);
}

}  // namespace nnconform::kernels::onnx
