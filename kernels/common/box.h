#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "kernels/tensor.h"

namespace nnconform::kernels {

// One axis of a box. Its size has no "+ 1": coordinates are points, not pixels.
template <class Real>
struct BoxSide {
  Real start;
  Real end;

  static BoxSide around(Real centre, Real size) { return {centre - size / 2, centre + size / 2}; }

  Real size() const { return end - start; }
  Real centre() const { return start + size() / 2; }

  BoxSide moved(Real distance) const { return {start + distance, end + distance}; }

  // What a detector's deltas mean: a shift in units of the size, and the logarithm of a growth.
  BoxSide decoded(Real shift, Real log_growth) const {
    return around(centre() + shift * size(), size() * std::exp(log_growth));
  }

  // Not std::clamp, which is undefined for a negative limit.
  BoxSide clipped(Real limit) const {
    return {std::max(std::min(start, limit), Real{0}), std::max(std::min(end, limit), Real{0})};
  }

  Real overlap(const BoxSide& other) const {
    return std::max(std::min(end, other.end) - std::max(start, other.start), Real{0});
  }
};

template <class Real>
struct Box {
  BoxSide<Real> x;
  BoxSide<Real> y;

  Real area() const { return x.size() * y.size(); }
};

// Box number `index` of a tensor that lists (x1, y1, x2, y2) for each.
template <class Real>
Box<Real> box_at(const Input<Real>& boxes, Index index) {
  const Real* corners = &boxes[4 * index];
  return {.x = {corners[0], corners[2]}, .y = {corners[1], corners[3]}};
}

template <class Real>
void store_box(const Output<Real>& boxes, Index index, const Box<Real>& box) {
  std::ranges::copy(std::array{box.x.start, box.y.start, box.x.end, box.y.end}, &boxes[4 * index]);
}

// Applies group number `index` of a tensor that lists (dx, dy, dw, dh) for each box.
template <class Real>
Box<Real> decode_box(const Box<Real>& box, const Input<Real>& deltas, Index index) {
  const Real* delta = &deltas[4 * index];
  return {.x = box.x.decoded(delta[0], delta[2]), .y = box.y.decoded(delta[1], delta[3])};
}

// `image_sizes` has a row of (height, width) for each image.
template <class Real>
Box<Real> clip_box(const Box<Real>& box, const Input<Real>& image_sizes, Index image) {
  return {.x = box.x.clipped(image_sizes(image, 1)), .y = box.y.clipped(image_sizes(image, 0))};
}

// NaN if neither box has any area.
template <class Real>
Real intersection_over_union(const Box<Real>& a, const Box<Real>& b) {
  const Real intersection = a.x.overlap(b.x) * a.y.overlap(b.y);
  return intersection / (a.area() + b.area() - intersection);
}

// How the pooling of regions cuts one axis of the map.
struct RoiPoolingAxis {
  struct Cells {
    Index first;
    Index end;
  };

  Index cells;
  double stride;
  Index bins;

  // The cells that a bin touches. In integers, because a whole bound must not land one cell off.
  Cells cells_of(const BoxSide<double>& region, Index bin) const {
    const Index start = std::llround(region.start / stride);
    const Index length = std::max<Index>(std::llround(region.end / stride) - start + 1, 1);
    return {.first = std::max<Index>(start + bin * length / bins, 0),
            .end = std::min(start + ((bin + 1) * length + bins - 1) / bins, cells)};
  }
};

}  // namespace nnconform::kernels
