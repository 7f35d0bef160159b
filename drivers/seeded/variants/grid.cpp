#include "drivers/seeded/variants/grid.h"

#include <algorithm>

#include "model/layout.h"

namespace nnconform::variants {
namespace {

Extents grid_shape(const Site& site, std::string_view name) {
  Extents shape = site.shape(name);
  if (is_onnx(site)) std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
  return shape;
}

int64_t pixels_of(const Extents& grid) {
  return element_count(std::span(grid).subspan(1, grid.size() - 2));
}

}  // namespace

Grid::Grid(const Site& site, const Read& read, std::string_view name)
    : shape(grid_shape(site, name)), pixels(pixels_of(shape)), values(read(name)) {
  if (is_onnx(site)) values = transpose_each(values, channels(), pixels);
}

Extents output_grid_shape(const Site& site) { return grid_shape(site, site.output()); }

void set_output_grid(Site& site, Values reals) {
  const Extents shape = output_grid_shape(site);
  if (is_onnx(site)) reals = transpose_each(reals, pixels_of(shape), shape.back());
  set_output(site, std::move(reals));
}

}  // namespace nnconform::variants
