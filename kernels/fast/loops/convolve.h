#pragma once

#include "kernels/fast/loops/band.h"
#include "kernels/fast/loops/tile.h"

namespace nnconform::fast {
namespace {

// Where a tile's sums belong among all the results, which have a row for each pixel.
struct TilePlace {
  Index row;
  Index rows;
  Index column;
  Index columns;
};

// A convolution as the product of its windows, read where they lie, and its filters.
template <class Real, class Stored>
class Convolution {
 public:
  using Sum = SumOf<Real, Stored>;

  Convolution(const Window& window, Index groups, const Source& image, const Source& filters)
      : window_(window),
        band_(window, image, 1, /*may_borrow=*/true),
        offsets_(band_.tap_offsets(window.channels / groups)),
        depth_(std::ssize(offsets_)),
        packed_(groups * round_up(window.out_channels / groups, kTileColumns<Real>) * depth_) {
    const Reader<Real, Stored> reader(filters);
    const Index per_group = window.out_channels / groups;
    for (Index group = 0; group < groups; ++group) {
      for (Index first = 0; first < per_group; first += kTileColumns<Real>) {
        const Panel panel = {packed_.at(std::ssize(panels_) * kTileColumns<Real> * depth_),
                             group * (window.channels / groups), group * per_group + first,
                             std::min(per_group - first, Index{kTileColumns<Real>})};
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
    for (Index image = 0; image < window_.images; ++image) {
      for (Index top = 0; top < height; top += band_.height()) {
        const Index rows = std::min(band_.height(), height - top);
        const Real* cells = band_.move_to(image, top, rows);
        for (const Panel& panel : panels_) {
          sweep(cells + panel.first_input, panel, (image * height + top) * width, rows * width,
                take);
        }
      }
    }
  }

 private:
  struct Panel {
    Real* weights;
    Index first_input;  // The first channel of its group.
    Index column;
    Index columns;
  };

  template <class Take>
  void sweep(const Real* cells, const Panel& panel, Index first_pixel, Index pixels,
             const Take& take) const {
    const Index width = window_.across.results;
    const Index step_down = band_.step_down();
    const Index step_across = band_.step_across();
    TileTerms<Real> terms = {.offsets = offsets_.data(), .panel = panel.weights};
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
      Tile<Sum> tile;
      compute_tile<Stored>(terms, depth_, tile);
      take(tile, TilePlace{first_pixel + pixel, std::min(pixels - pixel, Index{kTileRows}),
                           panel.column, panel.columns});
    }
  }

  const Window& window_;
  Band<Real, Stored> band_;
  std::vector<Index> offsets_;
  Index depth_;
  Scratch<Real> packed_;
  std::vector<Panel> panels_;
};

template <class Real, class Stored>
class TileWriter {
 public:
  TileWriter(const Sink& sink, Index columns) : sink_(sink, columns) {}

  void operator()(const Tile<SumOf<Real, Stored>>& tile, const TilePlace& place) const {
    const SumWriter<Real, Stored> writer = sink_.writer_at(place.row, place.column);
    if (place.columns == kTileColumns<Real>) {
      for (Index row = 0; row < place.rows; ++row) {
        NNCONFORM_UNROLL
        for (int v = 0; v < kTileVectors; ++v)
          writer.write(tile.sums[row][v], row, v * kLanes<Real>, kLanes<Real>);
      }
      return;
    }
    for (Index row = 0; row < place.rows; ++row) {
      for (Index column = 0; column < place.columns; column += kLanes<Real>) {
        writer.write(tile.sums[row][column / kLanes<Real>], row, column, place.columns - column);
      }
    }
  }

 private:
  SumSink<Real, Stored> sink_;
};

template <class Real, class Stored>
void convolve(const Window& window, Index groups, const Source& image, const Source& filters,
              const Sink& sink) {
  Convolution<Real, Stored>(window, groups, image, filters)
      .for_each_tile(TileWriter<Real, Stored>(sink, window.out_channels));
}

}  // namespace
}  // namespace nnconform::fast
