// The rows of an NHWC image that a few rows of results read: decoded, and with their padding, so
// that no window is a special case. It is small enough to stay in the cache while it is used.
#if defined(NNCONFORM_LOOPS_BAND) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_BAND
#undef NNCONFORM_LOOPS_BAND
#else
#define NNCONFORM_LOOPS_BAND
#endif

#include "kernels/fast/loops/tile-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

template <class Terms>
class Band {
 public:
  using Stored = typename Terms::Stored;  // NOLINT(*-typename): clang 14 needs it.
  using Cell = typename Terms::Cell;      // NOLINT(*-typename): clang 14 needs it.

  // Where nothing would change, the band is the image itself.
  Band(const Window& window, Index groups, const Source& image)
      : window_(window),
        image_(image),
        groups_(groups),
        group_size_(round_up(window.channels / groups, kCellsInWord<Terms>)),
        pixel_size_(groups * group_size_),
        borrowed_(Terms::reads_as_stored(image) && pixel_size_ == window.channels &&
                  !is_padded(window.down) && !is_padded(window.across)),
        width_(borrowed_ ? window.across.size : window.across.reach(window.across.results)),
        height_(
            std::min(round_up(band_height(window, bytes(width_)), kTileRows), window.down.results)),
        cells_(borrowed_ ? 0 : window.down.reach(height_) * width_ * pixel_size_) {
    const Slide& down = window.down;
    const Slide& across = window.across;
    starts_.resize(height_ * across.results);
    Index* start = starts_.data();
    for (Index y = 0; y < height_; ++y) {
      for (Index x = 0; x < across.results; ++x) {
        *start++ = bytes(y * down.stride * width_ + x * across.stride);
      }
    }
    const Index taps_in_run = groups == 1 && across.dilation == 1 ? across.taps : 1;
    run_ = taps_in_run * group_size_ / kCellsInWord<Terms>;
    for (Index u = 0; u < down.taps; ++u) {
      for (Index v = 0; v < across.taps; v += taps_in_run) {
        offsets_.push_back(bytes(u * down.dilation * width_ + v * across.dilation));
      }
    }
  }

  Index height() const { return height_; }
  Index words_in_window() const { return run_ * std::ssize(offsets_); }
  Index bytes_in_group() const { return group_size_ * sizeof(Cell); }

  // Moves to `count` rows of results from row `first` on, and gives the first group's windows.
  Rows move_to(Index image, Index first, Index count) const {
    const Slide& down = window_.down;
    const Index top = first * down.stride - down.padding;
    const void* data = cells_.at(0);
    if (borrowed_) data = stored_row(image * down.size + top);
    for (Index y = top; y < top + down.reach(count) && !borrowed_; ++y) {
      Cell* row = cells_.at((y - top) * width_ * pixel_size_);
      if (y < 0 || y >= down.size) {
        pad(row, width_);
      } else {
        fill_row(stored_row(image * down.size + y), row);
      }
    }
    return {static_cast<const std::byte*>(data),
            std::span(starts_).first(count * window_.across.results), offsets_, run_};
  }

 private:
  static bool is_padded(const Slide& slide) {
    return slide.padding != 0 || slide.reach(slide.results) > slide.size;
  }

  Index bytes(Index pixels) const { return pixels * pixel_size_ * Index{sizeof(Cell)}; }

  const Stored* stored_row(Index row) const {
    return static_cast<const Stored*>(image_.data) + row * window_.across.size * window_.channels;
  }

  void pad(Cell* to, Index pixels) const {
    if (pixels > 0) std::memset(to, static_cast<int>(Terms::padding(image_)), bytes(pixels));
  }

  void fill_row(const Stored* from, Cell* row) const {
    const Index left = std::min(window_.across.padding, width_);
    const Index pixels = std::min(window_.across.size, width_ - left);
    Cell* to = row + left * pixel_size_;
    if (pixel_size_ == window_.channels) {
      pad(row, left);
      Terms::decode(image_, from, pixels * pixel_size_, to);
      pad(to + pixels * pixel_size_, width_ - left - pixels);
      return;
    }
    pad(row, width_);
    const Index channels = window_.channels / groups_;
    for (Index i = 0; i < pixels * groups_; ++i) {
      Terms::decode(image_, from + i * channels, channels, to + i * group_size_);
    }
  }

  const Window& window_;
  const Source& image_;
  Index groups_;
  Index group_size_;  // In cells, which fill whole words.
  Index pixel_size_;
  bool borrowed_;
  Index width_;
  Index height_;
  Scratch<Cell> cells_;
  std::vector<Index> starts_;
  std::vector<Index> offsets_;
  Index run_;
};

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
