#pragma once

#include "kernels/fast/loops/codec.h"

// Pools and resampling: each result pixel folds some pixels of the input, channel by channel.
namespace nnconform::fast {
namespace {

// A `Fold` has a `start`, calls visit(pixel, weight) in `for_each_cell`, takes each in with `add`,
// and ends with `finish`.
template <class Stored>
class PixelFolder {
 public:
  PixelFolder(const Source& image, const Sink& sink, Index channels)
      : reader_(image), writer_(sink), channels_(channels) {}

  template <class Fold>
  [[gnu::always_inline]] void fold(Fold& fold, Index result) const {
    constexpr int kBlock = 8;
    const Index at = result * channels_;
    Index c = 0;
    for (; c + kBlock * kLanes <= channels_; c += kBlock * kLanes) {
      fold_vectors<kBlock>(fold, c, kLanes, at);
    }
    for (; c < channels_; c += kLanes) fold_vectors<1>(fold, c, channels_ - c, at);
  }

 private:
  template <int kVectors, class Fold>
  [[gnu::always_inline]] void fold_vectors(Fold& fold, Index c, Index lanes, Index at) const {
    Floats totals[kVectors];
    NNCONFORM_UNROLL
    for (Floats& total : totals) total = broadcast(Fold::kStart);
    for (const auto& row : fold.rows) {
      for (const auto& column : fold.columns) {
        const Stored* pixel = reader_.row(fold.pixel(row, column)) + c;
        NNCONFORM_UNROLL
        for (int v = 0; v < kVectors; ++v) {
          const Floats values =
              lanes >= kLanes ? reader_.whole(pixel + v * kLanes) : reader_.part(pixel, lanes);
          totals[v] = fold.add(totals[v], values, row, column);
        }
      }
    }
    NNCONFORM_UNROLL
    for (int v = 0; v < kVectors; ++v) {
      writer_.write(fold.finish(totals[v]), at + c + v * kLanes, lanes);
    }
  }

  Reader<Stored> reader_;
  Writer<Stored> writer_;
  Index channels_;
};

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

inline Cells cells_inside(const Slide& slide, Index result, Index shift) {
  const Index start = result * slide.stride - slide.padding;
  return {shift + std::max(start, Index{0}), shift + std::min(start + slide.taps, slide.size)};
}

struct WindowFold {
  Index width;
  Cells rows;
  Cells columns;

  Index pixel(Index row, Index column) const { return row * width + column; }
};

struct Mean : WindowFold {
  static constexpr float kStart = 0;

  static Floats add(Floats total, Floats values, Index, Index) { return total + values; }
  // A true division, so that a mean of codes that lies halfway is exactly there.
  Floats finish(Floats total) const {
    return total / static_cast<float>((rows.last - rows.first) * (columns.last - columns.first));
  }
};

struct Largest : WindowFold {
  static constexpr float kStart = -std::numeric_limits<float>::infinity();

  Floats least_result = {};

  static Floats add(Floats total, Floats values, Index, Index) { return larger(total, values); }
  Floats finish(Floats total) {
    least_result = smaller(least_result, total);
    return total;
  }
};

struct WeightedSum {
  static constexpr float kStart = 0;

  Index width;
  float multiplier;
  std::span<const Bins::Tap> rows;
  std::span<const Bins::Tap> columns;

  Index pixel(const Bins::Tap& row, const Bins::Tap& column) const {
    return row.cell * width + column.cell;
  }
  static Floats add(Floats total, Floats values, const Bins::Tap& row, const Bins::Tap& column) {
    return multiply_add(broadcast(static_cast<float>(row.weight * column.weight)), values, total);
  }
  Floats finish(Floats total) const { return total * multiplier; }
};

template <class Stored, class Fold>
Fold fold_windows(const Window& window, const Source& image, const Sink& sink) {
  const PixelFolder<Stored> folder(image, sink, window.channels);
  Fold fold{};
  fold.width = window.across.size;
  Index result = 0;
  for (Index n = 0; n < window.images; ++n) {
    for (Index i = 0; i < window.down.results; ++i) {
      fold.rows = cells_inside(window.down, i, n * window.down.size);
      for (Index j = 0; j < window.across.results; ++j) {
        fold.columns = cells_inside(window.across, j, 0);
        folder.fold(fold, result++);
      }
    }
  }
  return Fold(fold);
}

template <class Stored>
void average(const Window& window, const Source& image, const Sink& sink) {
  fold_windows<Stored, Mean>(window, image, sink);
}

template <class Stored>
bool maximum(const Window& window, const Source& image, const Sink& sink) {
  const Floats least = fold_windows<Stored, Largest>(window, image, sink).least_result;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (least[lane] == Largest::kStart) return false;
  }
  return true;
}

template <class Stored>
void resample(const Grids& grids, const Source& maps, const Sink& sink) {
  const PixelFolder<Stored> folder(maps, sink, grids.channels);
  WeightedSum fold = {grids.map_width, kIsCode<Stored> ? sink.multipliers.front() : 1};
  Index result = 0;
  for (Index grid = 0; grid < grids.count; ++grid) {
    for (Index i = 0; i < grids.height; ++i) {
      fold.rows = grids.rows[grid * grids.height + i];
      for (Index j = 0; j < grids.width; ++j) {
        fold.columns = grids.columns[grid * grids.width + j];
        folder.fold(fold, result++);
      }
    }
  }
}

}  // namespace
}  // namespace nnconform::fast
