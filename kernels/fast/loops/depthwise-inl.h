// An NHWC depthwise convolution. A tile is one vector of channels, of a few pixels of a row.
#if defined(NNCONFORM_LOOPS_DEPTHWISE) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_DEPTHWISE
#undef NNCONFORM_LOOPS_DEPTHWISE
#else
#define NNCONFORM_LOOPS_DEPTHWISE
#endif

#include "kernels/fast/loops/codec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

template <class Stored>
class Depthwise {
 public:
  Depthwise(const Window& window, const Source& image, const float* filter, const Sink& sink)
      : window_(window),
        image_(image),
        filter_(filter),
        sink_(sink),
        bias_(window.channels),
        padding_(window.across.size * window.channels, static_cast<Stored>(image.zero_point)),
        rows_(window.down.taps) {
    using Bias = std::conditional_t<kIsCode<Stored>, int32_t, float>;
    if (sink.bias == nullptr) return;
    std::copy_n(static_cast<const Bias*>(sink.bias), window.channels, bias_.begin());
  }

  void run() {
    const Slide& down = window_.down;
    const Slide& across = window_.across;
    auto* results = static_cast<Stored*>(sink_.data);
    for (Index image = 0; image < window_.images; ++image) {
      for (Index y = 0; y < down.results; ++y, results += across.results * window_.channels) {
        for (Index u = 0; u < down.taps; ++u) {
          rows_[u] = row(image, y * down.stride + u * down.dilation - down.padding);
        }
        if (across.taps == 3 && across.stride == across.dilation) {
          run_row<3>(results);
        } else {
          run_row<1>(results);
        }
      }
    }
  }

 private:
  static constexpr int kPixels = 8;
  using Sums = Floats[kPixels];

  const Stored* row(Index image, Index y) const {
    if (y < 0 || y >= window_.down.size) return padding_.data();
    return static_cast<const Stored*>(image_.data) +
           (image * window_.down.size + y) * std::ssize(padding_);
  }

  // Takes `kTaps` neighbouring taps at once. Each then reads what the one before it read for the
  // next pixel, so they share their loads.
  template <int kTaps>
  void run_row(Stored* results) const {
    const Slide& across = window_.across;
    const Index channels = window_.channels;
    const Index in_vectors = channels / kLanes * kLanes;
    for (Index x = 0; x < across.results; x += kPixels) {
      const Index left = x * across.stride - across.padding;
      const bool inside =
          left >= 0 && left + across.reach(kPixels) <= across.size && x + kPixels <= across.results;
      if (inside) run_tiles<kTaps, false>(x, 0, in_vectors, results);
      if (!inside || in_vectors < channels) {
        run_tiles<kTaps, true>(x, inside ? in_vectors : 0, channels, results);
      }
    }
  }

  // A tile at an edge may read padding, and have fewer pixels or channels.
  template <int kTaps, bool kAtEdge>
  HWY_NOINLINE void run_tiles(Index x, Index first, Index end, Stored* results) const {
    const Slide across = window_.across;
    const Index channels = window_.channels;
    const Reader<Stored> reader(image_);
    const Writer<Stored> writer(sink_);
    for (Index c = first; c < end; c += kLanes) {
      const Index lanes = kAtEdge ? end - c : kLanes;
      Sums sums;
      NNCONFORM_UNROLL
      for (Floats& sum : sums) sum = load_first(kFloats, &bias_[c], lanes);
      const float* weights = filter_ + c;
      for (const Stored* row : rows_) {
        for (Index v = 0; v < across.taps; v += kTaps, weights += kTaps * channels) {
          const Index cell = x * across.stride + v * across.dilation - across.padding;
          add_taps<kTaps, kAtEdge>(reader, row + c, cell, weights, lanes, sums);
        }
      }
      if constexpr (kIsCode<Stored>) {
        const Floats multipliers = load_first(kFloats, &sink_.multipliers[c], lanes);
        NNCONFORM_UNROLL
        for (Floats& sum : sums) sum = hn::Mul(sum, multipliers);
      }
      NNCONFORM_UNROLL
      for (int i = 0; i < kPixels; ++i) {
        if (kAtEdge && x + i >= across.results) break;
        writer.write(sums[i], results + (x + i) * channels + c, lanes);
      }
    }
  }

  template <int kTaps, bool kAtEdge>
  HWY_INLINE void add_taps(const Reader<Stored>& reader, const Stored* row, Index cell,
                           const float* taps, Index lanes, Sums& sums) const {
    const Index channels = window_.channels;
    Floats weights[kTaps];
    NNCONFORM_UNROLL
    for (int tap = 0; tap < kTaps; ++tap) weights[tap] = hn::LoadU(kFloats, taps + tap * channels);
    const Index step = window_.across.stride * channels;
    Index at = cell * channels;
    NNCONFORM_UNROLL
    for (int i = 0; i < kPixels + kTaps - 1; ++i, at += step) {
      const bool outside = kAtEdge && static_cast<size_t>(at) >= padding_.size();
      Floats values = reader.read(outside ? padding_.data() : row + at, lanes);
      NNCONFORM_UNROLL
      for (int tap = 0; tap < kTaps; ++tap) {
        if (i - tap < 0 || i - tap >= kPixels) continue;
        sums[i - tap] = hn::MulAdd(values, weights[tap], sums[i - tap]);
      }
    }
  }

  const Window& window_;
  const Source& image_;
  const float* filter_;
  const Sink& sink_;
  std::vector<float> bias_;
  std::vector<Stored> padding_;  // A row of it.
  std::vector<const Stored*> rows_;
};

template <class Stored>
void depthwise(const Window& window, const Source& image, const float* filter, const Sink& sink) {
  Depthwise<Stored>(window, image, filter, sink).run();
}

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
