#pragma once

#include <cstdint>
#include <string_view>

#include "drivers/seeded/variants/method.h"

namespace nnconform::variants {

// A tensor of rank 4: an image or a filter.
struct Grid {
  Grid(const Site& site, const Read& read, std::string_view name)
      : shape(site.shape(name)), values(read(name)) {}

  bool holds(int64_t y, int64_t x) const {
    return y >= 0 && y < shape[1] && x >= 0 && x < shape[2];
  }

  double at(int64_t n, int64_t y, int64_t x, int64_t c) const {
    return values[((n * shape[1] + y) * shape[2] + x) * shape[3] + c];
  }

  Extents shape;
  Values values;
};

// Calls `visit` with each index into a shape, in row-major order.
template <class Visit>
void for_each_index(const Extents& shape, Visit visit) {
  Extents index(shape.size());
  for (int64_t left = element_count(shape); left > 0; --left) {
    visit(index);
    for (size_t axis = shape.size(); axis-- > 0;) {
      if (++index[axis] < shape[axis]) break;
      index[axis] = 0;
    }
  }
}

// The row-major position of an index, which an axis of extent 1 ignores.
inline int64_t broadcast_position(const Extents& shape, const Extents& index) {
  int64_t position = 0;
  auto along = index.end() - std::ssize(shape);
  for (const int64_t extent : shape) position = position * extent + *along++ % extent;
  return position;
}

}  // namespace nnconform::variants
