#pragma once

#include "kernels/fast/loops/band.h"

namespace nnconform::fast {
namespace {

template <class Stored>
class Depthwise {
 public:
  Depthwise(const Window& window, const Source& image, const Source& filter, const Sink& sink)
      : window_(window),
        band_(window, image, window.out_channels / window.channels, /*may_borrow=*/false),
        offsets_(band_.tap_offsets(1)),
        weights_(std::ssize(offsets_) * window.out_channels),
        writer_(sink, window.out_channels) {
    const Reader<Stored> reader(filter);
    reader.decode(reader.row(0), std::ssize(offsets_) * window.out_channels, weights_.at(0));
  }

  void run() const {
    const Index height = window_.down.results;
    for (Index image = 0; image < window_.images; ++image) {
      for (Index top = 0; top < height; top += band_.height()) {
        const Index rows = std::min(band_.height(), height - top);
        const float* cells = band_.move_to(image, top, rows);
        for (Index y = 0; y < rows; ++y) {
          run_row(cells + y * band_.step_down(),
                  (image * height + top + y) * window_.across.results);
        }
      }
    }
  }

 private:
  // A tile's pixels share each load of the weights.
  static constexpr int kPixels = 6;
  static constexpr int kVectors = 2;
  using Sums = Floats[kPixels][kVectors];

  void run_row(const float* cells, Index first_pixel) const {
    const Slide& across = window_.across;
    if (across.taps == 3 && across.stride == across.dilation) {
      run_tiles<3>(cells, first_pixel);
    } else {
      run_tiles<1>(cells, first_pixel);
    }
  }

  // Takes `kTaps` neighbouring taps at once. Each then reads what the one before it read for the
  // next pixel, so they share their loads of the input too.
  template <int kTaps>
  [[gnu::noinline]] void run_tiles(const float* cells, Index first_pixel) const {
    const Index width = window_.across.results;
    const Index channels = window_.out_channels;
    const Index step = band_.step_across();
    for (Index x = 0; x < width; x += kPixels) {
      // The spare pixels of the last tile must not read beyond the row.
      const float* starts[kPixels + kTaps - 1];
      NNCONFORM_UNROLL
      for (int i = 0; i < kPixels + kTaps - 1; ++i)
        starts[i] = cells + std::min(x + i, width + kTaps - 2) * step;
      for (Index c = 0; c < channels; c += kVectors * kLanes) {
        Sums sums = {};
        for (size_t tap = 0; tap < offsets_.size(); tap += kTaps) {
          add_taps<kTaps>(starts, offsets_[tap] + c, weights_.at(tap * channels + c), sums);
        }
        write(sums, first_pixel + x, width - x, c);
      }
    }
  }

  template <int kTaps>
  [[gnu::always_inline]] void add_taps(const float* const* starts, Index offset, const float* taps,
                                       Sums& sums) const {
    NNCONFORM_UNROLL
    for (int v = 0; v < kVectors; ++v) {
      Floats weights[kTaps];
      NNCONFORM_UNROLL
      for (int tap = 0; tap < kTaps; ++tap) {
        weights[tap] = load(taps + tap * window_.out_channels + v * kLanes);
      }
      NNCONFORM_UNROLL
      for (int cell = 0; cell < kPixels + kTaps - 1; ++cell) {
        const Floats values = load(starts[cell] + offset + v * kLanes);
        NNCONFORM_UNROLL
        for (int tap = 0; tap < kTaps; ++tap) {
          const int pixel = cell - tap;
          if (pixel < 0 || pixel >= kPixels) continue;
          sums[pixel][v] = multiply_add(values, weights[tap], sums[pixel][v]);
        }
      }
    }
  }

  [[gnu::always_inline]] void write(const Sums& sums, Index pixel, Index pixels_left,
                                    Index c) const {
    Vector<SumOf<Stored>> results[kPixels][kVectors];
    NNCONFORM_UNROLL
    for (int i = 0; i < kPixels * kVectors; ++i) {
      results[i / kVectors][i % kVectors] =
          to_sums<SumOf<Stored>>(sums[i / kVectors][i % kVectors]);
    }
    writer_.write(results,
                  {pixel, std::min(pixels_left, Index{kPixels}), c, window_.out_channels - c});
  }

  const Window& window_;
  Band<Stored> band_;
  std::vector<Index> offsets_;
  Scratch<float> weights_;
  SumWriter<Stored> writer_;
};

template <class Stored>
void depthwise(const Window& window, const Source& image, const Source& filter, const Sink& sink) {
  Depthwise<Stored>(window, image, filter, sink).run();
}

}  // namespace
}  // namespace nnconform::fast
