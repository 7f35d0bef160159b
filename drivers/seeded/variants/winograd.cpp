#include "drivers/seeded/variants/winograd.h"

#include <algorithm>
#include <array>

#include "drivers/seeded/variants/float_sums.h"
#include "drivers/seeded/variants/grid.h"
#include "drivers/seeded/variants/slides.h"

namespace nnconform::variants {
namespace {

// A filter fills the top left 3x3 of a tile, and an output the top left 2x2.
using Line = std::array<float, 4>;
using Tile = std::array<Line, 4>;

Line input_transform(const Line& d) { return {d[0] - d[2], d[1] + d[2], d[2] - d[1], d[1] - d[3]}; }

Line filter_transform(const Line& g) {
  return {g[0], (g[0] + g[1] + g[2]) / 2, (g[0] - g[1] + g[2]) / 2, g[2]};
}

Line output_transform(const Line& m) { return {m[0] + m[1] + m[2], m[1] - m[2] - m[3]}; }

Tile along_both_axes(Line (*transform)(const Line&), Tile tile) {
  for (int pass = 0; pass < 2; ++pass) {
    const Tile before = tile;
    for (int i = 0; i < 4; ++i) {
      const Line line = transform(before[i]);
      for (int j = 0; j < 4; ++j) tile[j][i] = line[j];
    }
  }
  return tile;
}

// The transformed tile of each channel. Cells outside the grid are zero.
std::vector<Tile> tiles_at(const Grid& grid, int64_t n, int64_t top, int64_t left,
                           Line (*transform)(const Line&)) {
  std::vector<Tile> tiles;
  for (int64_t c = 0; c < grid.shape[3]; ++c) {
    Tile tile{};
    for (int y = 0; y < 4; ++y) {
      for (int x = 0; x < 4; ++x) {
        if (!grid.holds(top + y, left + x)) continue;
        tile[y][x] = static_cast<float>(grid.at(n, top + y, left + x, c));
      }
    }
    tiles.push_back(along_both_axes(transform, tile));
  }
  return tiles;
}

Tile convolve(const std::vector<Tile>& inputs, const std::vector<Tile>& filters) {
  Tile total{};
  for (size_t c = 0; c < inputs.size(); ++c) {
    for (int y = 0; y < 4; ++y) {
      for (int x = 0; x < 4; ++x) total[y][x] += inputs[c][y][x] * filters[c][y][x];
    }
  }
  return along_both_axes(output_transform, total);
}

bool suits_winograd(const Site& site) {
  const std::string_view op = site.frame().table().name;
  if (op != "CONV_2D" && op != "Conv") return false;
  if (!is_float(site.operand(site.input()).type) || needs_double(site)) return false;
  const Slides slides = slides_of(site);
  return slides.size() == 2 && whole(site, "group", 1) == 1 &&
         std::ranges::all_of(slides, [](const Slide& slide) {
           return slide.taps == 3 && slide.stride == 1 && slide.dilation == 1;
         });
}

}  // namespace

void compute_winograd(Site& site, const Read& read) {
  if (!suits_winograd(site)) return;
  const Grid input(site, read, site.input());
  const Grid filter(site, read, site.input(1));
  const Extents shape = output_grid_shape(site);
  const Values bias = site.has("bias") ? read("bias") : Values(shape[3]);
  const Slides slides = slides_of(site);
  std::vector<std::vector<Tile>> filters(shape[3]);
  for (int64_t o = 0; o < shape[3]; ++o) filters[o] = tiles_at(filter, o, 0, 0, filter_transform);

  Values output(element_count(shape));
  for_each_index({shape[0], (shape[1] + 1) / 2, (shape[2] + 1) / 2}, [&](const Extents& block) {
    const int64_t n = block[0];
    const int64_t top = 2 * block[1];
    const int64_t left = 2 * block[2];
    const auto inputs =
        tiles_at(input, n, top - slides[0].pad, left - slides[1].pad, input_transform);
    for (int64_t o = 0; o < shape[3]; ++o) {
      const Tile tile = convolve(inputs, filters[o]);
      for (int64_t y = top; y < std::min(top + 2, shape[1]); ++y) {
        for (int64_t x = left; x < std::min(left + 2, shape[2]); ++x) {
          output[broadcast_position(shape, {n, y, x, o})] =
              tile[y - top][x - left] + static_cast<float>(bias[o]);
        }
      }
    }
  });
  set_output_grid(site, std::move(output));
}

}  // namespace nnconform::variants
