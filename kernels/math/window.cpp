#include "kernels/math/window.h"

#include <algorithm>

namespace nnconform::kernels::math {
namespace {

// How many taps lie before a cell. It does not visit them, since a pool's window can be vast.
Index taps_before(const Slide& slide, Index step, Index cell) {
  const Index distance = cell - slide.cell(step, 0);
  return distance <= 0 ? 0 : std::min((distance - 1) / slide.dilation + 1, slide.taps);
}

// `at` is a pixel of the steps, as [n, *s].
void place(const Layout& image, const Window& window, const Extents& at, Placement& placement,
           std::vector<Cell>& spare) {
  placement.cells.assign(1, {0, at[0] * image.strides[0]});
  placement.padded_count = 1;
  for (size_t axis = 0; axis < window.size(); ++axis) {
    const Slide& slide = window[axis];
    const Index step = at[1 + axis];
    const Index size = image.shape[2 + axis];
    const Index first = taps_before(slide, step, 0);
    const Index end = taps_before(slide, step, size);
    spare.clear();
    for (const Cell& cell : placement.cells) {
      for (Index tap = first; tap < end; ++tap) {
        spare.push_back({cell.tap * slide.taps + tap,
                         cell.offset + slide.cell(step, tap) * image.strides[2 + axis]});
      }
    }
    placement.cells.swap(spare);
    placement.padded_count *= taps_before(slide, step, size + slide.pad_after);
  }
}

}  // namespace

void for_each_run(const Layout& steps, const Layout& image, const Window& window, Index longest,
                  const std::function<void(std::span<const Placement>)>& visit) {
  const Layout pixels = steps.without(1, 2);
  StridedWalk walk = pixels.walk();
  std::vector<Placement> run;
  std::vector<Cell> spare;
  for (Index left = pixels.size(); left > 0; left -= longest) {
    run.resize(std::min(left, longest));
    for (Placement& placement : run) {
      place(image, window, walk.index(), placement, spare);
      placement.offset = walk.next();
    }
    visit(run);
  }
}

}  // namespace nnconform::kernels::math
