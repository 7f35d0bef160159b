#pragma once

#include <vector>

#include "kernels/common/lanes.h"
#include "kernels/math/view.h"

namespace nnconform::kernels::math {

// The axes from `first` up to `end`. A slice is the elements whose indices differ only along them.
struct Axes {
  Index first;
  Index end;

  static Axes one(Index axis) { return {axis, axis + 1}; }
};

// Holds one slice of a view after another, flattened.
template <class T>
class Slices {
 public:
  Slices(const View<T>& x, Axes axes)
      : data_(x.data),
        starts_(x.without(axes.first, axes.end).walk()),
        within_(x.only(axes.first, axes.end).stretches()),
        values_(x.only(axes.first, axes.end).size()) {}

  // Eigen sums a lane in order, where it would sum a dense row in vectors of any width.
  Lane<T> lane() { return {values_.data(), std::ssize(values_), Eigen::InnerStride<>(1)}; }

  Lane<T> read_next() {
    copy_walked(within_, data_ + starts_.next(), values_.data());
    return lane();
  }

  void write_next() {
    T* start = data_ + starts_.next();
    while (within_.next()) {
      const Stretch target = within_.in(0);
      for (Index i = 0; i < within_.length(); ++i) start[target[i]] = values_[within_.first() + i];
    }
  }

 private:
  T* data_;
  StridedWalk starts_;
  Stretches within_;
  std::vector<std::remove_const_t<T>> values_;
};

// Calls formula(a slice of each input..., that slice of y). The inputs have the shape of y.
template <class Real, class Formula, class... Inputs>
void for_each_slice(Axes axes, const Out<Real>& y, Formula formula, const Inputs&... inputs) {
  if (y.size() == 0) return;
  Slices results(y, axes);
  [&](auto... slices) {
    for (Index left = y.without(axes.first, axes.end).size(); left > 0; --left) {
      formula(slices.read_next()..., results.lane());
      results.write_next();
    }
  }(Slices(inputs, axes)...);
}

}  // namespace nnconform::kernels::math
