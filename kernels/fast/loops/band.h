#pragma once

#include "kernels/fast/loops/tile.h"

namespace nnconform::fast {
namespace {

// The rows of an image that a few rows of results read: decoded, and with their padding, so that
// no window is a special case. It is small enough to stay in the cache while it is used.
template <class Stored>
class Band {
 public:
  // Each channel is repeated `copies` times. Where nothing would change and `may_borrow` is set,
  // the band is the image itself, and then nothing may be read beyond a pixel's channels.
  Band(const Window& window, const Source& image, Index copies, bool may_borrow)
      : window_(window),
        reader_(image),
        copies_(copies),
        dense_(image.stride == window.channels && copies == 1),
        borrowed_(may_borrow && !kIsCode<Stored> && !is_padded(window.down) &&
                  !is_padded(window.across)),
        width_(borrowed_ ? window.across.size : window.across.reach(window.across.results)),
        pixel_stride_(borrowed_ ? image.stride : window.channels * copies),
        height_(results_at_once(window.down, width_ * pixel_stride_ * sizeof(float))),
        cells_(borrowed_ ? 0 : window.down.reach(height_) * width_ * pixel_stride_) {}

  // How many rows of results it serves.
  Index height() const { return height_; }

  // How far apart the windows of neighbouring results start.
  Index step_down() const { return window_.down.stride * width_ * pixel_stride_; }
  Index step_across() const { return window_.across.stride * pixel_stride_; }

  // From a window's start to each tap's first `channels` channels, in the order of a filter.
  std::vector<Index> tap_offsets(Index channels) const {
    std::vector<Index> offsets(window_.down.taps * window_.across.taps * channels);
    Index* next = offsets.data();
    for (Index u = 0; u < window_.down.taps; ++u) {
      for (Index v = 0; v < window_.across.taps; ++v) {
        const Index pixel = u * window_.down.dilation * width_ + v * window_.across.dilation;
        for (Index c = 0; c < channels; ++c) *next++ = pixel * pixel_stride_ + c;
      }
    }
    return offsets;
  }

  // Moves to `count` rows of results from row `first` on, and gives the start of the first window.
  const float* move_to(Index image, Index first, Index count) const {
    const Slide& down = window_.down;
    const Index top = first * down.stride - down.padding;
    if constexpr (!kIsCode<Stored>) {
      if (borrowed_) return reader_.row((image * down.size + top) * width_);
    }
    for (Index y = top; y < top + down.reach(count); ++y) {
      float* row = cells_.at((y - top) * width_ * pixel_stride_);
      if (y < 0 || y >= down.size) {
        clear(row, width_);
      } else {
        fill_row((image * down.size + y) * window_.across.size, row);
      }
    }
    return cells_.at(0);
  }

 private:
  static bool is_padded(const Slide& slide) {
    return slide.padding > 0 || slide.reach(slide.results) > slide.size;
  }

  // Neighbouring bands overlap, so each is at least twice as high as a window. Only the last
  // may end in a tile that is not full.
  static Index results_at_once(const Slide& down, Index row_bytes) {
    constexpr Index kBytes = 128 * 1024;
    const Index rows = std::max(kBytes / row_bytes, down.reach(1));
    return std::min(round_up(rows / down.stride + 1, kTileRows), down.results);
  }

  void clear(float* to, Index pixels) const {
    std::memset(to, 0, pixels * pixel_stride_ * sizeof(float));
  }

  void fill_row(Index first_pixel, float* row) const {
    const Index left = std::min(window_.across.padding, width_);
    const Index pixels = std::min(window_.across.size, width_ - left);
    clear(row, left);
    float* to = row + left * pixel_stride_;
    if (dense_) {
      reader_.decode(reader_.row(first_pixel), pixels * pixel_stride_, to);
    } else {
      for (Index x = 0; x < pixels; ++x) {
        fill_pixel(reader_.row(first_pixel + x), to + x * pixel_stride_);
      }
    }
    clear(to + pixels * pixel_stride_, width_ - left - pixels);
  }

  void fill_pixel(const Stored* from, float* to) const {
    for (Index c = 0; c < window_.channels; ++c) {
      for (Index copy = 0; copy < copies_; ++copy) *to++ = reader_.one(from[c]);
    }
  }

  const Window& window_;
  Reader<Stored> reader_;
  Index copies_;
  bool dense_;
  bool borrowed_;
  Index width_;
  Index pixel_stride_;
  Index height_;
  Scratch<float> cells_;
};

}  // namespace
}  // namespace nnconform::fast
