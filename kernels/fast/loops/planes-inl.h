// Windows over the planes of an NCHW image, where a vector holds neighbouring results of one row.
#if defined(NNCONFORM_LOOPS_PLANES) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_PLANES
#undef NNCONFORM_LOOPS_PLANES
#else
#define NNCONFORM_LOOPS_PLANES
#endif

#include "kernels/fast/loops/codec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

// to[i] = from[i * stride]
HWY_INLINE void copy_strided(const float* from, Index stride, Index count, float* to) {
  if (stride == 1) {
    for (Index i = 0; i < count; i += kLanes) {
      store_first(load_first(kFloats, from + i, count - i), kFloats, to + i, count - i);
    }
    return;
  }
#if HWY_TARGET != HWY_SCALAR
  if (stride == 2) {
    for (Index i = 0; i < count; i += kLanes) {
      const Index left = 2 * (count - i) - 1;
      const Floats low = load_first(kFloats, from + 2 * i, left);
      const Floats high =
          left > kLanes ? load_first(kFloats, from + 2 * i + kLanes, left - kLanes) : low;
      store_first(hn::ConcatEven(kFloats, high, low), kFloats, to + i, count - i);
    }
    return;
  }
#endif
  for (Index i = 0; i < count; ++i) to[i] = from[i * stride];
}

// A copy of the rows that `height` rows of results read, with their padding. A row is sorted into
// phases by its cells' remainders modulo the stride. So what one tap reads for neighbouring results
// lies side by side.
class PaddedPlanes {
 public:
  PaddedPlanes(const Window& window, Index planes, Index height, float padding)
      : window_(window),
        planes_(planes),
        padding_(padding),
        stride_(window.across.results == 1 ? 1 : window.across.stride),
        phase_size_(window.across.results + (window.across.reach(1) - 1) / stride_),
        row_size_(std::min(stride_, window.across.reach(1)) * phase_size_),
        plane_size_(window.down.reach(height) * row_size_),
        cells_(planes * plane_size_) {
    pad(cells_.at(0), planes * plane_size_);
    for (Index phase = 0; phase < row_size_ / phase_size_; ++phase) {
      const Index before = phase - window.across.padding;  // The image's cell in its first place.
      const Index first = before >= 0 ? 0 : (-before - 1) / stride_ + 1;
      const Index cell = before + first * stride_;
      if (first >= phase_size_ || cell >= window.across.size) continue;
      phases_.push_back(
          {cell, phase * phase_size_ + first,
           std::min((window.across.size - 1 - cell) / stride_ + 1, phase_size_ - first)});
    }
  }

  // Where the window of a result starts.
  const float* start(Index y, Index x) const {
    return cells_.at(y * window_.down.stride * row_size_ + x);
  }

  // From there to each cell of the window, in the order of a filter.
  std::vector<Index> offsets() const {
    std::vector<Index> offsets;
    offsets.reserve(planes_ * window_.taps());
    for (Index u = 0; u < window_.down.taps; ++u) {
      for (Index v = 0; v < window_.across.taps; ++v) {
        const Index x = v * window_.across.dilation;
        offsets.push_back(u * window_.down.dilation * row_size_ + x % stride_ * phase_size_ +
                          x / stride_);
      }
    }
    for (Index i = window_.taps(); i < planes_ * window_.taps(); ++i) {
      offsets.push_back(offsets[i - window_.taps()] + plane_size_);
    }
    return offsets;
  }

  // Takes in what `count` rows of results read, from row `first` on.
  void fill(const float* planes, Index first, Index count) const {
    const Slide& down = window_.down;
    const Index top = first * down.stride - down.padding;
    const Index step = down.taps == 1 ? down.stride : 1;
    for (Index plane = 0; plane < planes_; ++plane) {
      for (Index y = top; y < top + down.reach(count); y += step) {
        float* row = cells_.at(plane * plane_size_ + (y - top) * row_size_);
        if (y < 0 || y >= down.size) {
          pad(row, row_size_);
          continue;
        }
        const float* from = planes + (plane * down.size + y) * window_.across.size;
        for (const Phase& phase : phases_) {
          copy_strided(from + phase.from, stride_, phase.count, row + phase.to);
        }
      }
    }
  }

 private:
  // The cells of a phase that are not padding.
  struct Phase {
    Index from;
    Index to;
    Index count;
  };

  void pad(float* to, Index count) const {
    const Floats padding = hn::Set(kFloats, padding_);
    for (Index i = 0; i < count; i += kLanes) store_first(padding, kFloats, to + i, count - i);
  }

  const Window& window_;
  Index planes_;
  float padding_;
  Index stride_;
  Index phase_size_;
  Index row_size_;
  Index plane_size_;
  Scratch<float> cells_;
  std::vector<Phase> phases_;
};

// Computes planes of results, each from one plane of the image. A `Fold` has a value to `start`
// from, takes in each tap with `add`, and ends with `finish`.
class PlaneFolder {
 public:
  PlaneFolder(const Window& window, float padding)
      : height_(window.down.results),
        plane_(window, 1, height_, padding),
        offsets_(plane_.offsets()) {
    const Index width = window.across.results;
    for (Index y = 0; y < height_; ++y) {
      for (Index x = 0; x < width; x += kLanes) {
        pieces_.push_back({plane_.start(y, x), y * width + x, width - x});
      }
    }
    const Piece last = pieces_.back();
    pieces_.resize(round_up(std::ssize(pieces_), kAtOnce), last);
  }

  void read(const float* plane) const { plane_.fill(plane, 0, height_); }

  template <class Fold>
  HWY_INLINE void write(Fold& fold, float* results) const {
    for (size_t first = 0; first < pieces_.size(); first += kAtOnce) {
      const Piece* pieces = &pieces_[first];
      Floats totals[kAtOnce];
      const float* starts[kAtOnce];
      NNCONFORM_UNROLL
      for (int i = 0; i < kAtOnce; ++i) {
        totals[i] = hn::Set(kFloats, fold.start);
        starts[i] = pieces[i].start;
      }
      for (size_t tap = 0; tap < offsets_.size(); ++tap) {
        NNCONFORM_UNROLL
        for (int i = 0; i < kAtOnce; ++i) {
          totals[i] = fold.add(totals[i], hn::LoadU(kFloats, starts[i] + offsets_[tap]), tap);
        }
      }
      NNCONFORM_UNROLL
      for (int i = 0; i < kAtOnce; ++i) {
        const Piece piece = pieces[i];
        store_first(fold.finish(totals[i], piece.result, piece.lanes), kFloats,
                    results + piece.result, piece.lanes);
      }
    }
  }

 private:
  static constexpr int kAtOnce = 8;  // So that no addition waits for the one before.

  // A vector of results.
  struct Piece {
    const float* start;
    Index result;
    Index lanes;
  };

  Index height_;
  PaddedPlanes plane_;
  std::vector<Index> offsets_;
  std::vector<Piece> pieces_;
};

struct PlaneMean {
  float start;
  const float* divisors;

  static HWY_INLINE Floats add(Floats total, Floats values, size_t) {
    return hn::Add(total, values);
  }
  HWY_INLINE Floats finish(Floats total, Index result, Index lanes) const {
    return hn::Div(total, load_first(kFloats, divisors + result, lanes));
  }
};

void average_planes(const Window& window, const float* image, const float* divisors,
                    float* results) {
  const PlaneFolder folder(window, 0);
  const PlaneMean fold = {0, divisors};
  for (Index plane = 0; plane < window.images * window.channels; ++plane) {
    folder.read(image + plane * window.pixels());
    folder.write(fold, results + plane * window.results());
  }
}

struct PlaneMaximum {
  float start;
  bool has_empty_window;

  static HWY_INLINE Floats add(Floats total, Floats values, size_t) {
    return larger(total, values);
  }
  HWY_INLINE Floats finish(Floats total, Index, Index lanes) {
    has_empty_window |= any_lane_is(total, start, lanes);
    return total;
  }
};

bool maximum_planes(const Window& window, const float* image, float* results) {
  PlaneMaximum fold = {-std::numeric_limits<float>::infinity(), false};
  const PlaneFolder folder(window, fold.start);
  for (Index plane = 0; plane < window.images * window.channels; ++plane) {
    folder.read(image + plane * window.pixels());
    folder.write(fold, results + plane * window.results());
  }
  return !fold.has_empty_window;
}

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
