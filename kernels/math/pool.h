#pragma once

#include <cmath>
#include <limits>

#include "kernels/math/window.h"

// Pools in any number of spatial axes. x is [N, C, *S], and y is [N, C, *steps].
namespace nnconform::kernels::math {

// For each window and channel, y = finish(total, placement). The total begins as `start`, and takes
// in each value that is not padding by add(total, value).
template <class Real, class Add, class Finish>
void pool(const In<Real>& x, const Window& window, Real start, Add add, Finish finish,
          const Out<Real>& y) {
  for_each_run(y, x, window, 1, [&](std::span<const Placement> run) {
    const Placement& placement = run.front();
    for (Index c = 0; c < y.shape[1]; ++c) {
      Real total = start;
      for (const Cell& cell : placement.cells) total = add(total, x.channel(cell.offset, c));
      y.channel(placement.offset, c) = finish(total, placement);
    }
  });
}

// Whether padding counts in the divisor of an average.
enum class Padding : uint8_t { Ignored, Counted };

template <class Real>
void average_pool(const In<Real>& x, const Window& window, Padding padding, const Out<Real>& y) {
  const auto mean = [&](Real sum, const Placement& placement) {
    return sum / (padding == Padding::Counted ? static_cast<Real>(placement.padded_count)
                                              : static_cast<Real>(placement.cells.size()));
  };
  pool(x, window, Real{0}, std::plus(), mean, y);
}

// A NaN is skipped, unless the window holds nothing else.
template <class Real>
void max_pool(const In<Real>& x, const Window& window, const Out<Real>& y) {
  const auto larger = [](Real most, Real v) { return std::isnan(most) || v > most ? v : most; };
  const auto itself = [](Real most, const Placement&) { return most; };
  pool(x, window, std::numeric_limits<Real>::quiet_NaN(), larger, itself, y);
}

template <class Real>
void root_mean_square_pool(const In<Real>& x, const Window& window, const Out<Real>& y) {
  const auto add_square = [](Real sum, Real v) { return sum + v * v; };
  const auto root_of_mean = [](Real sum, const Placement& placement) {
    return std::sqrt(sum / static_cast<Real>(placement.cells.size()));
  };
  pool(x, window, Real{0}, add_square, root_of_mean, y);
}

// y = (the sum of |x| ^ p) ^ (1 / p)
template <class Real>
void norm_pool(const In<Real>& x, const Window& window, Real p, const Out<Real>& y) {
  const auto add_power = [&](Real sum, Real v) { return sum + std::pow(std::abs(v), p); };
  const auto root = [&](Real sum, const Placement&) { return std::pow(sum, 1 / p); };
  pool(x, window, Real{0}, add_power, root, y);
}

}  // namespace nnconform::kernels::math
