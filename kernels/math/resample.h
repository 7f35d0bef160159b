#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "kernels/math/view.h"

// Resizing, and sampling of regions. Both are separable: each spatial axis says which of its cells
// a result reads, and a pixel's weight is the product of its cells' weights.
namespace nnconform::kernels::math {

struct WeightedCell {
  Index cell;
  double weight;
};

// What one result reads along one axis, in ascending order. Reading nothing gives 0.
using Blend = std::vector<WeightedCell>;
// Gives that for each index of the results along an axis.
using Blends = std::function<Blend(Index)>;

// Linear interpolation. Cell i lies at position i, and beyond the outermost cells the edge repeats.
template <class Real>
Blend interpolate(Real position, Index size) {
  const auto last = static_cast<Real>(size - 1);
  position = position < last ? std::max(position, Real{0}) : last;
  const Index low = std::min(static_cast<Index>(position), size - 1);
  const Real fraction = position - static_cast<Real>(low);
  return {{low, 1 - fraction}, {std::min(low + 1, size - 1), fraction}};
}

// sum += weight * term, with each cell named once.
void add_blend(Blend& sum, double weight, const Blend& term);

// Cuts a region into bins from `start` on. Each is the mean of evenly spread, interpolated samples.
template <class Real>
Blends bin_means(Real start, Real bin_size, Index samples, Index size) {
  return [=](Index bin) {
    Blend mean;
    for (Index k = 0; k < samples; ++k) {
      const Real position = start + bin_size * (bin + (k + Real{0.5}) / samples);
      add_blend(mean, Real{1} / samples, interpolate(position, size));
    }
    return mean;
  };
}

// y[n, c, *i] = the sum over the cells *j of axes[0](i0), axes[1](i1), ... of their weights times
// x[n, c, *j]. For `float`, `double` and `Wide`.
template <class Real>
void resample(const In<Real>& x, const std::vector<Blends>& axes, const Out<Real>& y);

}  // namespace nnconform::kernels::math
