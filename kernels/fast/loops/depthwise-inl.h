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
    const Part inside = part_inside();
    auto* results = static_cast<Stored*>(sink_.data);
    for (Index image = 0; image < window_.images; ++image) {
      for (Index y = 0; y < down.results; ++y, results += across.results * window_.channels) {
        for (Index u = 0; u < down.taps; ++u) {
          rows_[u] = row(image, y * down.stride + u * down.dilation - down.padding);
        }
        if (across.taps == 3 && across.stride == across.dilation) {
          run_row<3>(inside, results);
        } else {
          run_row<1>(inside, results);
        }
      }
    }
  }

 private:
  static constexpr int kPixels = 8;
  using Sums = Floats[kPixels];

  // Of a row of results.
  struct Part {
    Index first_pixel;
    Index end_pixel;
    Index first_channel;
    Index end_channel;
  };

  struct TileSize {
    Index channel;
    Index lanes;
    Index pixels;
  };

  struct Input {
    Reader<Stored> reader;
    std::span<const Stored> padding;
    Index step;  // From one result's window to the next.
    Index channels;
  };

  // The whole tiles that read no padding at their sides.
  Part part_inside() const {
    const Slide& across = window_.across;
    const Index first =
        std::min(round_up(across.padding, kPixels * across.stride) / across.stride, across.results);
    Index end = first;
    while (end + kPixels <= across.results &&
           across.reach(end + kPixels) - across.padding <= across.size) {
      end += kPixels;
    }
    return {first, end, 0, window_.channels / kLanes * kLanes};
  }

  const Stored* row(Index image, Index y) const {
    if (y < 0 || y >= window_.down.size) return padding_.data();
    return static_cast<const Stored*>(image_.data) +
           (image * window_.down.size + y) * std::ssize(padding_);
  }

  // Takes `kTaps` neighbouring taps at once. Each then reads what the one before it read for the
  // next pixel, so they share their loads.
  template <int kTaps>
  void run_row(const Part& inside, Stored* results) const {
    const Index channels = window_.channels;
    run_tiles<kTaps, true>({0, inside.first_pixel, 0, channels}, results);
    run_tiles<kTaps, false>(inside, results);
    if (inside.end_channel < channels) {
      run_tiles<kTaps, true>({inside.first_pixel, inside.end_pixel, inside.end_channel, channels},
                             results);
    }
    run_tiles<kTaps, true>({inside.end_pixel, window_.across.results, 0, channels}, results);
  }

  // A tile at an edge may read padding, and have fewer pixels or channels.
  template <int kTaps, bool kAtEdge>
  HWY_NOINLINE void run_tiles(const Part part, Stored* results) const {
    // No store can change these copies.
    const Slide across = window_.across;
    const Index channels = window_.channels;
    const Input input = {Reader<Stored>(image_), padding_, across.stride * channels, channels};
    const Writer<Stored> writer(sink_);
    const std::span rows = rows_;
    for (Index x = part.first_pixel; x < part.end_pixel; x += kPixels) {
      const Index left = (x * across.stride - across.padding) * channels;
      for (Index c = part.first_channel; c < part.end_channel; c += kLanes) {
        const Index lanes = kAtEdge ? part.end_channel - c : kLanes;
        Sums sums;
        NNCONFORM_UNROLL
        for (Floats& sum : sums) sum = load_first(kFloats, &bias_[c], lanes);
        const float* weights = filter_ + c;
        for (const Stored* row : rows) {
          // Three taps are all of a row.
          for (Index v = 0; v < (kTaps == 1 ? across.taps : 1); ++v, weights += kTaps * channels) {
            add_taps<kTaps, kAtEdge>(input, row + c, left + v * across.dilation * channels, weights,
                                     lanes, sums);
          }
        }
        write(writer, sums, {c, lanes, kAtEdge ? part.end_pixel - x : kPixels}, channels,
              results + x * channels + c);
      }
    }
  }

  template <int kTaps, bool kAtEdge>
  static HWY_INLINE void add_taps(const Input& input, const Stored* row, Index at,
                                  const float* taps, Index lanes, Sums& sums) {
    Floats weights[kTaps];
    NNCONFORM_UNROLL
    for (int tap = 0; tap < kTaps; ++tap)
      weights[tap] = hn::LoadU(kFloats, taps + tap * input.channels);
    NNCONFORM_UNROLL
    for (int i = 0; i < kPixels + kTaps - 1; ++i, at += input.step) {
      if constexpr (!kIsCode<Stored> && kLanes > 1) {  // The same cell of the next tile.
        fetch<Cache::First>(reinterpret_cast<uintptr_t>(row) +
                            (at + kPixels * input.step) * sizeof(Stored));
      }
      const bool outside = kAtEdge && static_cast<size_t>(at) >= input.padding.size();
      Floats values = input.reader.read(outside ? input.padding.data() : row + at, lanes);
#if HWY_TARGET <= HWY_AVX2
      asm("" : "+v"(values.raw));  // Or GCC loads them again for each tap.
#endif
      NNCONFORM_UNROLL
      for (int tap = 0; tap < kTaps; ++tap) {
        if (i - tap < 0 || i - tap >= kPixels) continue;
        sums[i - tap] = hn::MulAdd(values, weights[tap], sums[i - tap]);
      }
    }
  }

  HWY_INLINE void write(const Writer<Stored>& writer, const Sums& sums, const TileSize& tile,
                        Index channels, Stored* to) const {
    const Floats multipliers =
        kIsCode<Stored> ? load_first(kFloats, &sink_.multipliers[tile.channel], tile.lanes)
                        : hn::Zero(kFloats);
    NNCONFORM_UNROLL
    for (int i = 0; i < kPixels; ++i, to += channels) {
      if (i >= tile.pixels) break;
      writer.write(kIsCode<Stored> ? hn::Mul(sums[i], multipliers) : sums[i], to, tile.lanes);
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
