#include "kernels/math/resample.h"

#include "kernels/common/lanes.h"

namespace nnconform::kernels::math {
namespace {

template <class T>
Lane<T> channels_of(const View<T>& image, Index pixel) {
  return {image.data + pixel, image.shape[1], Eigen::InnerStride<>(image.strides[1])};
}

// Sets sums[axis] to the channels of one result, blended over that axis and those after it.
template <class Real>
void blend(const In<Real>& x, const std::vector<Blend>& axes, size_t axis, Index offset,
           std::vector<Row<Real>>& sums) {
  sums[axis].setConstant(-Real{0});  // Unlike +0, it keeps the sign of a zero that is added to it.
  for (const auto& [cell, weight] : axes[axis]) {
    const Index pixel = offset + cell * x.strides[2 + axis];
    if (axis + 1 == axes.size()) {
      sums[axis] += channels_of(x, pixel) * static_cast<Real>(weight);
    } else {
      blend(x, axes, axis + 1, pixel, sums);
      sums[axis] += sums[axis + 1] * static_cast<Real>(weight);
    }
  }
}

}  // namespace

void add_blend(Blend& sum, double weight, const Blend& term) {
  for (const WeightedCell& each : term) {
    const auto place = std::ranges::lower_bound(sum, each.cell, {}, &WeightedCell::cell);
    if (place != sum.end() && place->cell == each.cell) {
      place->weight += weight * each.weight;
    } else {
      sum.insert(place, {each.cell, weight * each.weight});
    }
  }
}

template <class Real>
void resample(const In<Real>& x, const std::vector<Blends>& axes, const Out<Real>& y) {
  const Layout pixels = y.without(1, 2);
  StridedWalk walk = pixels.walk();
  std::vector<Row<Real>> sums(axes.size(), Row<Real>::Zero(y.shape[1]));
  std::vector<Blend> blends(axes.size());
  for (Index left = pixels.size(); left > 0; --left) {
    for (size_t axis = 0; axis < axes.size(); ++axis)
      blends[axis] = axes[axis](walk.index()[1 + axis]);
    blend(x, blends, 0, walk.index()[0] * x.strides[0], sums);
    channels_of(y, walk.next()) = sums[0];
  }
}

template void resample(const In<float>&, const std::vector<Blends>&, const Out<float>&);
template void resample(const In<double>&, const std::vector<Blends>&, const Out<double>&);
template void resample(const In<Wide>&, const std::vector<Blends>&, const Out<Wide>&);

}  // namespace nnconform::kernels::math
