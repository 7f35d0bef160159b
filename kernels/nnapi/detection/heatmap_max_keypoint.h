#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "generated/nnapi/args/heatmap_max_keypoint.h"
#include "kernels/common/box.h"

namespace nnconform::kernels {

struct HeatmapCell {
  Index y = 0;
  Index x = 0;
};

// Where map(y, x) is first at its largest. NaN never wins.
template <class Real, class Map>
HeatmapCell hottest_cell(Map map, Index size) {
  HeatmapCell hottest;
  Real largest = -std::numeric_limits<Real>::infinity();
  for (Index y = 0; y < size; ++y) {
    for (Index x = 0; x < size; ++x) {
      if (map(y, x) > largest) {
        largest = map(y, x);
        hottest = {y, x};
      }
    }
  }
  return hottest;
}

// An offset from a cell, and the value there.
template <class Real>
struct HeatmapPeak {
  Real x;
  Real y;
  Real value;
};

// The top of the quadratic that central differences fit to v(dy, dx) around (0, 0).
template <class Real, class Neighbours>
HeatmapPeak<Real> quadratic_peak(Neighbours v, Real flatness) {
  constexpr Real kFarthest = 1.5;
  const Real gx = (v(0, 1) - v(0, -1)) / 2;
  const Real gy = (v(1, 0) - v(-1, 0)) / 2;
  const Real hxx = v(0, 1) + v(0, -1) - 2 * v(0, 0);
  const Real hyy = v(1, 0) + v(-1, 0) - 2 * v(0, 0);
  const Real hxy = (v(1, 1) + v(-1, -1) - v(1, -1) - v(-1, 1)) / 4;
  const Real determinant = hxx * hyy - hxy * hxy;
  if (std::abs(determinant) < flatness * (1 + hxx * hyy)) return {0, 0, v(0, 0)};

  Real x = (hxy * gy - hyy * gx) / determinant;
  Real y = (hxy * gx - hxx * gy) / determinant;
  const Real excess = std::max({Real{1}, std::abs(x) / kFarthest, std::abs(y) / kFarthest});
  x /= excess;
  y /= excess;
  return {x, y, v(0, 0) + gx * x + gy * y + (hxx * x * x + 2 * hxy * x * y + hyy * y * y) / 2};
}

template <class Real>
void heatmap_max_keypoint(const HeatmapMaxKeypointArgs<Real>& args) {
  // Beyond its border a map is mirrored, without repeating the edge.
  const auto mirrored = [&](Index i) { return i < args.S ? std::abs(i) : args.S - 2; };
  for (Index b = 0; b < args.B; ++b) {
    const Box<Real> box = box_at(args.boxes, b);
    for (Index k = 0; k < args.K; ++k) {
      const auto map = [&](Index y, Index x) {
        return args.heatmaps(b, mirrored(y), mirrored(x), k);
      };
      const HeatmapCell cell = hottest_cell<Real>(map, args.S);
      const auto neighbours = [&](Index dy, Index dx) { return map(cell.y + dy, cell.x + dx); };
      const HeatmapPeak<Real> peak = quadratic_peak(neighbours, args.flatness);
      args.scores(b, k) = peak.value;
      args.points(b, k, 0) = box.x.start + box.x.size() * (cell.x + peak.x + Real{0.5}) / args.S;
      args.points(b, k, 1) = box.y.start + box.y.size() * (cell.y + peak.y + Real{0.5}) / args.S;
    }
  }
}

}  // namespace nnconform::kernels
