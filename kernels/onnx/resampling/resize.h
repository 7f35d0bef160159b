#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "generated/onnx/args/resize.h"
#include "kernels/onnx/resampling/filters.h"

namespace nnconform::kernels::onnx {

// How Resize samples one axis.
struct ResizeAxis {
  double old_size;
  double new_size;
  double unrounded_size;  // The old size times the scale.
  double start = 0;       // Of a crop.
  double end = 1;

  // It divides last, so that a position that is whole or a half comes out exactly.
  double position(std::string_view mode, double i) const {
    const double last = old_size - 1;
    const auto unscaled = [&](double distance) { return distance * old_size / unrounded_size; };
    if (mode == "asymmetric") return unscaled(i);
    if (mode == "tf_half_pixel_for_nn") return unscaled(i + 0.5);
    if (mode == "half_pixel_symmetric") return last / 2 + unscaled(i + 0.5 - new_size / 2);
    if (mode == "half_pixel") return unscaled(i + 0.5) - 0.5;
    if (new_size == 1) return mode == "tf_crop_and_resize" ? (start + end) / 2 * last : 0;
    if (mode == "pytorch_half_pixel") return unscaled(i + 0.5) - 0.5;
    return start * last + i * (end - start) * last / (new_size - 1);
  }
};

template <class Args>
ResizeAxis resize_axis(const Args& args, Index k) {
  const auto old_size = static_cast<double>(args.old[k]);
  const auto new_size = static_cast<double>(args.resized[k]);
  ResizeAxis axis = {old_size, new_size, new_size};
  if (args.crops) {
    axis.start = static_cast<double>(args.roi[k]);
    axis.end = static_cast<double>(args.roi[args.count + k]);
  } else if (args.by_scales) {
    axis.unrounded_size = old_size * static_cast<double>(args.scales[k]);
  } else if (args.keep_aspect_ratio_policy != "stretch") {
    std::vector<double> offers(args.count);
    for (Index j = 0; j < args.count; ++j) offers[j] = old_size * args.sizes[j] / args.old[j];
    const auto [least, most] = std::ranges::minmax(offers);
    axis.unrounded_size = args.keep_aspect_ratio_policy == "not_larger" ? least : most;
  }
  return axis;
}

inline double rounded_position(std::string_view mode, double position) {
  if (mode == "round_prefer_floor") return std::ceil(position - 0.5);
  if (mode == "round_prefer_ceil") return std::floor(position + 0.5);
  return mode == "floor" ? std::floor(position) : std::ceil(position);
}

// What result i reads along an axis. That is nothing where a crop leaves the input.
template <class Args>
math::Blend resize_blend(const Args& args, const ResizeAxis& axis, Index i) {
  const double last = axis.old_size - 1;
  const double position =
      axis.position(args.coordinate_transformation_mode, static_cast<double>(i));
  const bool inside = position >= 0 && position <= last;
  if (args.crops && !inside) return {};
  const auto edge_repeated = [&](double cell) {
    return static_cast<Index>(std::clamp(cell, 0.0, last));
  };
  if (args.mode == "nearest") {
    return {{edge_repeated(rounded_position(args.nearest_mode, position)), 1}};
  }
  const Filter filter = {
      .cubic = args.mode == "cubic",
      .slope = args.cubic_coeff_a,
      .stretch = args.antialias != 0 ? std::max(axis.old_size / axis.unrounded_size, 1.0) : 1};
  math::Blend blend = filter.around(position, [&](double cell) {
    return args.exclude_outside != 0 && (cell < 0 || cell > last) ? kNoCell : edge_repeated(cell);
  });
  double total = 0;
  for (const math::WeightedCell& each : blend) total += each.weight;
  for (math::WeightedCell& each : blend) each.weight /= total;
  return blend;
}

template <class Real>
void resize(const ResizeArgs<Real>& args) {
  std::vector<std::vector<math::Blend>> blends(args.x.rank());
  for (Index axis = 0; axis < args.x.rank(); ++axis) {
    const Index k = args.places[axis];
    for (Index i = 0; i < args.result[axis]; ++i) {
      blends[axis].push_back(k < 0 ? math::Blend{{i, 1}}
                                   : resize_blend(args, resize_axis(args, k), i));
    }
  }
  resample_tensor(args.x, blends, args.y);
  if (!args.crops) return;
  StridedWalk walk = math::view(args.y).walk();
  for (Real& y : args.y) {
    for (Index axis = 0; axis < args.x.rank(); ++axis) {
      if (blends[axis][walk.index()[axis]].empty()) y = args.extrapolation_value;
    }
    walk.next();
  }
}

}  // namespace nnconform::kernels::onnx
