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

// One axis of a padded image, with its cells sorted into phases by their remainders modulo the
// stride.
struct Phases {
  Index stride;
  Index count;
  Index size;

  Phases(const Slide& slide, Index results)
      : stride(slide.results == 1 ? 1 : slide.stride),
        count(std::min(stride, slide.reach(1))),
        size(results + (slide.reach(1) - 1) / stride) {}
};

// A copy of the rows that `height` rows of results read, with their padding. It is sorted into
// phases along both axes, so what one tap reads for all the results is a small image of its own.
class PaddedPlanes {
 public:
  PaddedPlanes(const Window& window, Index planes, Index height, float padding)
      : window_(window),
        planes_(planes),
        padding_(padding),
        down_(window.down, height),
        across_(window.across, window.across.results),
        // An odd number of cache lines, so that the planes do not compete for one place in a cache.
        plane_size_(round_up(place(down_.count, 0), 32) + 16),
        cells_(planes * plane_size_) {
    pad(cells_.at(0), planes * plane_size_);
    const Slide& across = window.across;
    for (Index phase = 0; phase < across_.count; ++phase) {
      const Index before = phase - across.padding;  // The image's cell in the phase's first place.
      const Index first = before >= 0 ? 0 : (-before - 1) / across_.stride + 1;
      const Index cell = before + first * across_.stride;
      if (first >= across_.size || cell >= across.size) continue;
      copies_.push_back(
          {cell, place(0, phase) + first,
           std::min((across.size - 1 - cell) / across_.stride + 1, across_.size - first)});
    }
  }

  // The windows of a row of results start side by side, and the rows are this far apart.
  Index row_step() const { return across_.size; }
  const float* first_window() const { return cells_.at(0); }

  // From a window's start to each of its cells, in the order of a filter.
  std::vector<Index> offsets() const {
    std::vector<Index> offsets;
    offsets.reserve(planes_ * window_.taps());
    for (Index u = 0; u < window_.down.taps; ++u) {
      for (Index v = 0; v < window_.across.taps; ++v) {
        const Index y = u * window_.down.dilation;
        const Index x = v * window_.across.dilation;
        offsets.push_back(place(y % down_.stride, x % across_.stride) +
                          y / down_.stride * row_step() + x / across_.stride);
      }
    }
    for (Index i = window_.taps(); i < planes_ * window_.taps(); ++i) {
      offsets.push_back(offsets[i - window_.taps()] + plane_size_);
    }
    return offsets;
  }

  // Takes in what the results read, from their row `first` on.
  void fill(const float* planes, Index first) const {
    const Index top = first * window_.down.stride - window_.down.padding;
    for (Index plane = 0; plane < planes_; ++plane) {
      for (Index row = 0; row < down_.size; ++row) {
        for (Index phase = 0; phase < down_.count; ++phase) {
          fill_row(planes + plane * window_.pixels(), top + row * down_.stride + phase,
                   cells_.at(plane * plane_size_ + place(phase, 0) + row * row_step()));
        }
      }
    }
  }

 private:
  // The cells of a row's phase that are not padding.
  struct Copy {
    Index from;
    Index to;
    Index count;
  };

  Index place(Index phase_down, Index phase_across) const {
    return (phase_down * across_.count + phase_across) * down_.size * across_.size;
  }

  void pad(float* to, Index count) const {
    const Floats padding = hn::Set(kFloats, padding_);
    for (Index i = 0; i < count; i += kLanes) store_first(padding, kFloats, to + i, count - i);
  }

  HWY_INLINE void fill_row(const float* plane, Index y, float* to) const {
    if (y < 0 || y >= window_.down.size) {
      for (const Copy& copy : copies_) pad(to + copy.to, copy.count);
      return;
    }
    const float* row = plane + y * window_.across.size;
    const uintptr_t in_next_plane =
        reinterpret_cast<uintptr_t>(row) + window_.pixels() * sizeof(float);
    for (size_t byte = 0; byte < window_.across.size * sizeof(float); byte += kCacheLine) {
      fetch(in_next_plane + byte);
    }
    for (const Copy& copy : copies_)
      copy_strided(row + copy.from, across_.stride, copy.count, to + copy.to);
  }

  const Window& window_;
  Index planes_;
  float padding_;
  Phases down_;
  Phases across_;
  Index plane_size_;
  Scratch<float> cells_;
  std::vector<Copy> copies_;
};

// Computes planes of results, each from one plane of the image. A `Fold` has a value to `start`
// from, takes in each tap with `add`, and ends with `finish`.
class PlaneFolder {
 public:
  PlaneFolder(const Window& window, float padding)
      : plane_(window, 1, window.down.results, padding), offsets_(plane_.offsets()) {
    const Index width = window.across.results;
    for (Index y = 0; y < window.down.results; ++y) {
      for (Index x = 0; x < width; x += kLanes) {
        pieces_.push_back(
            {plane_.first_window() + y * plane_.row_step() + x, y * width + x, width - x});
      }
    }
    const Piece last = pieces_.back();
    pieces_.resize(round_up(std::ssize(pieces_), kAtOnce), last);
  }

  void read(const float* plane) const { plane_.fill(plane, 0); }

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
