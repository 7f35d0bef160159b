#pragma once

#include <cstdint>
#include <vector>

#include "drivers/seeded/variants/method.h"

namespace nnconform::variants {

// How a window moves along one spatial axis of an image.
struct Slide {
  int64_t taps;
  int64_t pad;
  int64_t stride = 1;
  int64_t dilation = 1;
  int64_t pad_after = 0;  // For an average that counts the padding.
  bool transposed = false;
};

using Slides = std::vector<Slide>;

// Of a convolution or a pool in either op set.
Slides slides_of(const Site& site);

// A pixel under a window. Both numbers are row-major positions.
struct Cell {
  int64_t tap;
  int64_t pixel;
};

// `image` is a grid's shape, and `place` the index of an output pixel, batch first.
std::vector<Cell> cells_under(const Slides& slides, const Extents& image, const Extents& place);
// How many there would be if padding were not left out.
double padded_count(const Slides& slides, const Extents& image, const Extents& place);

}  // namespace nnconform::variants
