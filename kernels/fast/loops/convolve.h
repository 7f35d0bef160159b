#pragma once

#include "kernels/fast/loops/band.h"
#include "kernels/fast/loops/tile.h"

namespace nnconform::fast {
namespace {

// A convolution as the product of its windows, read where they lie, and its filters.
template <class Stored>
class Convolution {
 public:
  using Sum = SumOf<Stored>;

  Convolution(const Window& window, Index groups, const Source& image, const Source& filters)
      : window_(window),
        band_(window, image, 1, /*may_borrow=*/true),
        offsets_(band_.tap_offsets(window.channels / groups)),
        depth_(std::ssize(offsets_)),
        packed_(groups * round_up(window.out_channels / groups, kTileColumns) * depth_) {
    const Reader<Stored> reader(filters);
    const Index per_group = window.out_channels / groups;
    for (Index group = 0; group < groups; ++group) {
      for (Index first = 0; first < per_group; first += kTileColumns) {
        const Panel panel = {packed_.at(std::ssize(panels_) * kTileColumns * depth_),
                             group * (window.channels / groups), group * per_group + first,
                             std::min(per_group - first, Index{kTileColumns})};
        pack_panel(reader, panel.column, panel.columns, depth_, panel.weights);
        panels_.push_back(panel);
      }
    }
  }

  // Calls take(tile, place) until all the results are covered.
  template <class Take>
  void for_each_tile(const Take& take) const {
    const Index height = window_.down.results;
    const Index width = window_.across.results;
    // The panels that each tile of pixels meets in turn have to stay in the cache.
    constexpr size_t kPanelBytes = 256 * 1024;
    const size_t at_once =
        std::max(kPanelBytes / (depth_ * sizeof(Tile<float>) / kTileRows), size_t{1});
    for (Index image = 0; image < window_.images; ++image) {
      for (Index top = 0; top < height; top += band_.height()) {
        const Index rows = std::min(band_.height(), height - top);
        const float* cells = band_.move_to(image, top, rows);
        for (size_t first = 0; first < panels_.size(); first += at_once) {
          sweep(cells, {&panels_[first], std::min(at_once, panels_.size() - first)},
                (image * height + top) * width, rows * width, take);
        }
      }
    }
  }

 private:
  struct Panel {
    float* weights;
    Index first_input;  // The first channel of its group.
    Index column;
    Index columns;
  };

  template <class Take>
  void sweep(const float* cells, std::span<const Panel> panels, Index first_pixel, Index pixels,
             const Take& take) const {
    const Index width = window_.across.results;
    const Index step_down = band_.step_down();
    const Index step_across = band_.step_across();
    TileTerms terms = {.offsets = offsets_.data()};
    Index row_start = 0;
    Index x = 0;
    for (Index pixel = 0; pixel < pixels; pixel += kTileRows) {
      NNCONFORM_UNROLL
      for (int row = 0; row < kTileRows; ++row) {
        // The spare rows of the last tile compute the first pixel again.
        terms.starts[row] = cells + (pixel + row < pixels ? row_start + x * step_across : 0);
        if (++x == width) {
          x = 0;
          row_start += step_down;
        }
      }
      for (const Panel& panel : panels) {
        terms.panel = panel.weights;
        terms.shift = panel.first_input;
        Tile<Sum> tile;
        compute_tile<Stored>(terms, depth_, tile);
        take(tile, Place{first_pixel + pixel, std::min(pixels - pixel, Index{kTileRows}),
                         panel.column, panel.columns});
      }
    }
  }

  const Window& window_;
  Band<Stored> band_;
  std::vector<Index> offsets_;
  Index depth_;
  Scratch<float> packed_;
  std::vector<Panel> panels_;
};

template <class Stored>
struct TileWriter {
  SumWriter<Stored> writer;

  void operator()(const Tile<SumOf<Stored>>& tile, const Place& place) const {
    writer.write(tile.sums, place);
  }
};

template <class Stored>
void convolve(const Window& window, Index groups, const Source& image, const Source& filters,
              const Sink& sink) {
  Convolution<Stored>(window, groups, image, filters)
      .for_each_tile(TileWriter<Stored>{{sink, window.out_channels}});
}

}  // namespace
}  // namespace nnconform::fast
