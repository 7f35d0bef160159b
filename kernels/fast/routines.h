#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// The vector loops of loops/, as tables of functions. They are compiled once for each instruction
// set, and work on tensors as they are stored.
namespace nnconform::fast {

using Index = int64_t;

// A matrix to read. An image has a row for each pixel.
struct Source {
  const void* data;
  Index stride;  // Elements from one row to the next.
  int32_t zero_point = 0;
  bool is_signed = false;
};

// A dense matrix to write, and what happens to a result on its way there.
struct Sink {
  void* data;
  // For each column, and only after a sum of products. The bias of codes is int32, and any other is
  // stored like the results. It may be null.
  const void* bias = nullptr;
  std::span<const float> multipliers;  // From a sum of codes to steps of the result.
  // The fused activation. For codes it is in steps from the zero point, and also saturates.
  double lowest;
  double highest;
  int32_t zero_point = 0;
};

// One axis of a window that slides over an image.
struct Slide {
  Index size;
  Index results;
  Index taps;
  Index stride = 1;
  Index dilation = 1;
  Index padding = 0;  // Before the first cell.

  // How many cells this many neighbouring results reach across, padding included.
  Index reach(Index count) const { return (count - 1) * stride + (taps - 1) * dilation + 1; }
};

struct Window {
  Index images;
  Slide down;
  Slide across;
  Index channels;
  Index out_channels;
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

// Codes are computed on as floats, which hold every whole number up to 2^24.
inline constexpr Index kLargestCodeProduct = 255 * 255;
inline constexpr Index kExactCodeProducts = (1 << 24) / kLargestCodeProduct;
inline constexpr Index kExactCodes = (1 << 24) / 255;

// For one type of storage. fast/kernels.cpp checks what they need: that sums
// of codes fit int32, and that an image's padding is not out of all proportion.
struct Routines {
  void (*multiply)(const ProductShape&, const Source& values, const Source& weights, const Sink&);
  void (*convolve)(const Window&, Index groups, const Source& image, const Source& filters,
                   const Sink&);
  // Of codes, at most kExactCodeProducts taps.
  void (*depthwise)(const Window&, const Source& image, const Source& filter, const Sink&);
  // Of codes, at most kExactCodes taps.
  void (*average)(const Window&, const Source& image, const Sink&);
  // False if some window has nothing above -inf: it may hold only NaN, and is then wrong.
  bool (*maximum)(const Window&, const Source& image, const Sink&);
  void (*resample)(const Grids&, const Source& maps, const Sink&);
};

struct LoopTable {
  std::string_view name;
  Routines floats;
  Routines codes;  // 8 bits, signed or not.
};

// Each is null if this processor cannot run it.
const LoopTable* avx2();
const LoopTable* neon();
const LoopTable* portable();

const LoopTable& best_instruction_set();

}  // namespace nnconform::fast
