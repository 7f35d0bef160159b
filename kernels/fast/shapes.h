#pragma once

#include <cstdint>
#include <span>
#include <vector>

// The geometry of what a fast kernel computes.
namespace nnconform::fast {

using Index = int64_t;

// One axis of a window that slides over an image.
struct Slide {
  Index size;
  Index results;
  Index taps;
  Index stride = 1;
  Index dilation = 1;
  Index padding = 0;        // Before the first cell.
  Index counted_after = 0;  // The padding after the last cell, for an average that counts it.

  // How many cells this many neighbouring results reach across, padding included.
  Index reach(Index count) const { return (count - 1) * stride + (taps - 1) * dilation + 1; }
};

struct Window {
  Index images;
  Slide down;
  Slide across;
  Index channels;
  Index out_channels;

  Index taps() const { return down.taps * across.taps; }
  Index pixels() const { return down.size * across.size; }
  Index results() const { return down.results * across.results; }
};

// values[rows, depth] * weights[columns, depth]^T
struct ProductShape {
  Index rows;
  Index columns;
  Index depth;
};

// For each bin along one axis, the cells that it reads and their weights.
struct Bins {
  struct Tap {
    Index cell;
    double weight;
  };

  std::vector<Tap> taps;
  std::vector<Index> starts = {0};  // Bin i has the taps from starts[i] up to starts[i + 1].

  std::span<const Tap> operator[](Index bin) const {
    return {taps.data() + starts[bin], taps.data() + starts[bin + 1]};
  }

  // Adds to the bin under way.
  void add(Index cell, double weight) { taps.push_back({cell, weight}); }
  void end_bin() { starts.push_back(std::ssize(taps)); }
};

// Grids of bins over a map. A cell's weight is its row's times its column's.
struct Grids {
  Index count;
  Index height;
  Index width;
  Index map_width;
  Index channels;
  Bins rows;  // `height` for each grid. Rows are numbered on through all the maps.
  Bins columns;
};

}  // namespace nnconform::fast
