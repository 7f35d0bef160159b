#pragma once

#include <cstdint>
#include <string_view>

#include "drivers/seeded/variants/method.h"

namespace nnconform::variants {

// An image or a filter with any number of spatial axes, channels last in either op set.
struct Grid {
  Grid(const Site& site, const Read& read, std::string_view name);

  int64_t channels() const { return shape.back(); }

  double at(int64_t n, int64_t pixel, int64_t c) const {
    return values[(n * pixels + pixel) * channels() + c];
  }

  // These two are for two spatial axes.
  bool holds(int64_t y, int64_t x) const {
    return y >= 0 && y < shape[1] && x >= 0 && x < shape[2];
  }
  double at(int64_t n, int64_t y, int64_t x, int64_t c) const { return at(n, y * shape[2] + x, c); }

  Extents shape;
  int64_t pixels;
  Values values;
};

// The shape of the first output as a grid, and a way to replace it that is in that order.
Extents output_grid_shape(const Site& site);
void set_output_grid(Site& site, Values reals);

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

// An input's numbers, repeated to fill a shape.
inline Values broadcast_to(const Site& site, const Read& read, std::string_view name,
                           const Extents& shape) {
  const Values values = read(name);
  const Extents own = site.shape(name);
  Values filled;
  for_each_index(shape, [&](const Extents& index) {
    filled.push_back(values[broadcast_position(own, index)]);
  });
  return filled;
}

// The positions in `shape` that fall on each element of `kept`, which broadcasts to it.
inline std::vector<Extents> lanes_of(const Extents& shape, const Extents& kept) {
  std::vector<Extents> lanes(element_count(kept));
  int64_t position = 0;
  for_each_index(shape, [&](const Extents& index) {
    lanes[broadcast_position(kept, index)].push_back(position++);
  });
  return lanes;
}

}  // namespace nnconform::variants
