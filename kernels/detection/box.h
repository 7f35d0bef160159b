#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "kernels/tensor.h"

namespace nnconform::kernels {

// One axis of a box. Its size has no "+ 1": coordinates are points, not pixels.
struct BoxSide {
  double start;
  double end;

  static BoxSide around(double centre, double size) {
    return {centre - size / 2, centre + size / 2};
  }

  double size() const { return end - start; }
  double centre() const { return start + size() / 2; }

  BoxSide moved(double distance) const { return {start + distance, end + distance}; }

  // What a detector's deltas mean: a shift in units of the size, and the logarithm of a growth.
  BoxSide decoded(double shift, double log_growth) const {
    return around(centre() + shift * size(), size() * std::exp(log_growth));
  }

  // Not std::clamp, which is undefined for a negative limit.
  BoxSide clipped(double limit) const {
    return {std::max(std::min(start, limit), 0.0), std::max(std::min(end, limit), 0.0)};
  }

  double overlap(const BoxSide& other) const {
    return std::max(std::min(end, other.end) - std::max(start, other.start), 0.0);
  }
};

struct Box {
  BoxSide x;
  BoxSide y;

  double area() const { return x.size() * y.size(); }
};

// Box number `index` of a tensor that lists (x1, y1, x2, y2) for each.
template <class Real>
Box box_at(const Input<Real>& boxes, Index index) {
  const Real* corners = &boxes[4 * index];
  return {.x = {corners[0], corners[2]}, .y = {corners[1], corners[3]}};
}

inline void store_box(const Output<double>& boxes, Index index, const Box& box) {
  std::ranges::copy(std::array{box.x.start, box.y.start, box.x.end, box.y.end}, &boxes[4 * index]);
}

// Applies group number `index` of a tensor that lists (dx, dy, dw, dh) for each box.
inline Box decode_box(const Box& box, const Input<double>& deltas, Index index) {
  const double* delta = &deltas[4 * index];
  return {.x = box.x.decoded(delta[0], delta[2]), .y = box.y.decoded(delta[1], delta[3])};
}

// `image_sizes` has a row of (height, width) for each image.
inline Box clip_box(const Box& box, const Input<double>& image_sizes, Index image) {
  return {.x = box.x.clipped(image_sizes(image, 1)), .y = box.y.clipped(image_sizes(image, 0))};
}

// NaN if neither box has any area.
inline double intersection_over_union(const Box& a, const Box& b) {
  const double intersection = a.x.overlap(b.x) * a.y.overlap(b.y);
  return intersection / (a.area() + b.area() - intersection);
}

}  // namespace nnconform::kernels
