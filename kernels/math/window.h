#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "kernels/math/view.h"

namespace nnconform::kernels::math {

// How a window slides along one spatial axis. A tap is one of its positions. The result's shape
// says how many steps it takes.
struct Slide {
  Index taps;
  Index stride = 1;
  Index dilation = 1;
  Index pad_before = 0;
  Index pad_after = 0;  // Only an average that counts the padding reads this.

  Index cell(Index step, Index tap) const { return step * stride + tap * dilation - pad_before; }
};

// One for each spatial axis.
using Window = std::vector<Slide>;

// A pixel under a window.
struct Cell {
  size_t tap;    // In row-major order.
  Index offset;  // Of its first channel.
};

// A window at one of its steps.
struct Placement {
  Index offset;             // Of the first channel of the pixel that the step belongs to.
  std::vector<Cell> cells;  // Padding is left out.
  double padded_count;      // Of the cells, if padding were not left out.
};

// Places the window on `image` once for each pixel of `steps`, and passes on runs of at most
// `longest` placements. Both layouts are [N, C, *S], and their channels play no part.
void for_each_run(const Layout& steps, const Layout& image, const Window& window, Index longest,
                  const std::function<void(std::span<const Placement>)>& visit);

}  // namespace nnconform::kernels::math
