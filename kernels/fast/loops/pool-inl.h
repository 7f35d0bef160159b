// NHWC pools and resampling: each result folds some pixels of the image, channel by channel.
#if defined(NNCONFORM_LOOPS_POOL) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_POOL
#undef NNCONFORM_LOOPS_POOL
#else
#define NNCONFORM_LOOPS_POOL
#endif

#include "kernels/fast/loops/codec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

struct WindowFold;

// Windows move along the rows of the image. Without fetching ahead, a vector that lies across two
// cache lines waits for each in turn.
constexpr Index kBytesAhead = 1024;

// A `Fold` has `rows` and `columns` of cells, whose `pixel` it knows. A total of kWidth channels
// begins at `start`, takes in each cell with `add`, and ends with `write`.
template <int kVectors, class Fold, class Stored>
HWY_INLINE void fold_vectors(Fold& fold, const Stored* image, Index channels, Index lanes,
                             Stored* result) {
  decltype(fold.start()) totals[kVectors];
  NNCONFORM_UNROLL
  for (auto& total : totals) total = fold.start();
  for (const auto& row : fold.rows) {
    for (const auto& column : fold.columns) {
      const Stored* pixel = image + fold.pixel(row, column) * channels;
      NNCONFORM_UNROLL
      for (int v = 0; v < kVectors; ++v) {
        if constexpr (std::is_base_of_v<WindowFold, Fold> && !kIsCode<Stored> && kLanes > 1) {
          fetch<Cache::First>(reinterpret_cast<uintptr_t>(pixel + v * Fold::kWidth) + kBytesAhead);
        }
        totals[v] = fold.add(totals[v], pixel + v * Fold::kWidth, lanes, row, column);
      }
    }
  }
  NNCONFORM_UNROLL
  for (int v = 0; v < kVectors; ++v) fold.write(totals[v], result + v * Fold::kWidth, lanes);
}

template <class Fold, class Stored>
HWY_INLINE void fold_pixel(Fold& fold, const Stored* image, Index channels, Stored* result) {
  constexpr int kBlock = 4;
  constexpr Index kWidth = Fold::kWidth;
  Index c = 0;
  for (; c + kBlock * kWidth <= channels; c += kBlock * kWidth) {
    fold_vectors<kBlock>(fold, image + c, channels, kWidth, result + c);
  }
  for (; c + kWidth <= channels; c += kWidth) {
    fold_vectors<1>(fold, image + c, channels, kWidth, result + c);
  }
  if (c < channels) fold_vectors<1>(fold, image + c, channels, channels - c, result + c);
}

// The cells of a window that are not padding, along one axis.
struct Cells {
  struct Iterator {
    Index cell;
    Index operator*() const { return cell; }
    void operator++() { ++cell; }
    bool operator!=(const Iterator& other) const { return cell < other.cell; }
  };

  Index first;
  Index last;  // One beyond.

  Iterator begin() const { return {first}; }
  Iterator end() const { return {last}; }
};

HWY_INLINE Cells cells_inside(const Slide& slide, Index result, Index shift) {
  const Index start = result * slide.stride - slide.padding;
  return {shift + std::max(start, Index{0}), shift + std::min(start + slide.taps, slide.size)};
}

struct WindowFold {
  Index width;
  Cells rows;
  Cells columns;

  Index pixel(Index row, Index column) const { return row * width + column; }
  Index count() const { return (rows.last - rows.first) * (columns.last - columns.first); }
};

template <class Stored, class Fold>
HWY_INLINE void fold_windows(const Window& given, const Source& source, Fold& fold,
                             const Sink& sink) {
  const Window window = given;  // No store can change a copy.
  const auto* image = static_cast<const Stored*>(source.data);
  auto* result = static_cast<Stored*>(sink.data);
  fold.width = window.across.size;
  for (Index n = 0; n < window.images; ++n) {
    for (Index i = 0; i < window.down.results; ++i) {
      fold.rows = cells_inside(window.down, i, n * window.down.size);
      for (Index j = 0; j < window.across.results; ++j, result += window.channels) {
        fold.columns = cells_inside(window.across, j, 0);
        fold_pixel(fold, image, window.channels, result);
      }
    }
  }
}

template <class Stored>
struct Mean : WindowFold {
  static constexpr Index kWidth = kLanes;

  Reader<Stored> reader;
  Writer<Stored> writer;

  static HWY_INLINE Floats start() { return hn::Zero(kFloats); }
  HWY_INLINE Floats add(Floats total, const Stored* from, Index lanes, Index, Index) const {
    return hn::Add(total, reader.read(from, lanes));
  }
  HWY_INLINE void write(Floats total, Stored* to, Index lanes) const {
    if constexpr (kIsCode<Stored>) {
      // A little too large, so that halves round away from zero.
      const float share = (1 + 0x1p-22F) / static_cast<float>(count());
      writer.write(hn::Mul(total, hn::Set(kFloats, share)), to, lanes);
    } else {
      writer.write(hn::Div(total, hn::Set(kFloats, static_cast<float>(count()))), to, lanes);
    }
  }
};

template <class Stored>
void average(const Window& window, const Source& image, const Sink& sink) {
  Mean<Stored> fold = {{}, Reader<Stored>(image), Writer<Stored>(sink)};
  fold_windows<Stored>(window, image, fold, sink);
}

struct LargestFloat : WindowFold {
  static constexpr Index kWidth = kLanes;
  static constexpr float kStart = -std::numeric_limits<float>::infinity();

  Writer<float> writer;
  bool has_empty_window;

  static HWY_INLINE Floats start() { return hn::Set(kFloats, kStart); }
  static HWY_INLINE Floats add(Floats total, const float* from, Index lanes, Index, Index) {
    return larger(total, load_first(kFloats, from, lanes));
  }
  HWY_INLINE void write(Floats total, float* to, Index lanes) {
    has_empty_window |= any_lane_is(total, kStart, lanes);
    writer.write(total, to, lanes);
  }
};

bool maximum_of_floats(const Window& window, const Source& image, const Sink& sink) {
  LargestFloat fold = {{}, Writer<float>(sink), false};
  fold_windows<float>(window, image, fold, sink);
  return !fold.has_empty_window;
}

// Compares codes as they are, once they are unsigned.
struct LargestCode : WindowFold {
  static constexpr hn::ScalableTag<uint8_t> kBytes{};
  static constexpr Index kWidth = hn::MaxLanes(kBytes);
  using Bytes = hn::Vec<hn::ScalableTag<uint8_t>>;

  uint8_t flip;
  uint8_t lowest;
  uint8_t highest;

  HWY_INLINE Bytes start() const { return hn::Set(kBytes, lowest); }
  HWY_INLINE Bytes add(Bytes total, const uint8_t* from, Index lanes, Index, Index) const {
    return hn::Max(total, hn::Xor(load_first(kBytes, from, lanes), hn::Set(kBytes, flip)));
  }
  HWY_INLINE void write(Bytes total, uint8_t* to, Index lanes) const {
    total = hn::Min(total, hn::Set(kBytes, highest));
    store_first(hn::Xor(total, hn::Set(kBytes, flip)), kBytes, to, lanes);
  }
};

bool maximum_of_codes(const Window& window, const Source& image, const Sink& sink) {
  const auto zero = static_cast<float>(sink.zero_point + sign_flip(image));
  LargestCode fold = {{},
                      static_cast<uint8_t>(sign_flip(image)),
                      static_cast<uint8_t>(zero + sink.lowest),
                      static_cast<uint8_t>(zero + sink.highest)};
  fold_windows<uint8_t>(window, image, fold, sink);
  return true;
}

template <class Stored>
struct WeightedSum {
  static constexpr Index kWidth = kLanes;

  Reader<Stored> reader;
  Writer<Stored> writer;
  Index width;
  float multiplier;
  std::span<const Bins::Tap> rows;
  std::span<const Bins::Tap> columns;

  Index pixel(const Bins::Tap& row, const Bins::Tap& column) const {
    return row.cell * width + column.cell;
  }
  static HWY_INLINE Floats start() { return hn::Zero(kFloats); }
  HWY_INLINE Floats add(Floats total, const Stored* from, Index lanes, const Bins::Tap& row,
                        const Bins::Tap& column) const {
    const auto weight = static_cast<float>(row.weight * column.weight);
    return hn::MulAdd(hn::Set(kFloats, weight), reader.read(from, lanes), total);
  }
  HWY_INLINE void write(Floats total, Stored* to, Index lanes) const {
    writer.write(hn::Mul(total, hn::Set(kFloats, multiplier)), to, lanes);
  }
};

template <class Stored>
void resample(const Grids& grids, const Source& maps, const Sink& sink) {
  WeightedSum<Stored> fold = {Reader<Stored>(maps), Writer<Stored>(sink), grids.map_width,
                              kIsCode<Stored> ? sink.multipliers.front() : 1};
  auto* result = static_cast<Stored*>(sink.data);
  for (Index grid = 0; grid < grids.count; ++grid) {
    for (Index i = 0; i < grids.height; ++i) {
      fold.rows = grids.rows[grid * grids.height + i];
      for (Index j = 0; j < grids.width; ++j, result += grids.channels) {
        fold.columns = grids.columns[grid * grids.width + j];
        fold_pixel(fold, static_cast<const Stored*>(maps.data), grids.channels, result);
      }
    }
  }
}

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
