#pragma once

#include "kernels/fast/loops/band.h"

namespace nnconform::fast {
namespace {

template <class Real, class Stored>
class Depthwise {
 public:
  Depthwise(const Window& window, const Source& image, const Source& filter, const Sink& sink)
      : window_(window),
        band_(window, image, window.out_channels / window.channels, /*may_borrow=*/false),
        offsets_(band_.tap_offsets(1)),
        weights_(std::ssize(offsets_) * window.out_channels),
        sink_(sink, window.out_channels) {
    const Reader<Real, Stored> reader(filter);
    reader.decode(reader.row(0), std::ssize(offsets_) * window.out_channels, weights_.at(0));
  }

  void run() const {
    const Index height = window_.down.results;
    for (Index image = 0; image < window_.images; ++image) {
      for (Index top = 0; top < height; top += band_.height()) {
        const Index rows = std::min(band_.height(), height - top);
        const Real* cells = band_.move_to(image, top, rows);
        for (Index y = 0; y < rows; ++y) {
          run_row(cells + y * band_.step_down(),
                  (image * height + top + y) * window_.across.results);
        }
      }
    }
  }

 private:
  // A tile's pixels share each load of the weights.
  static constexpr int kPixels = 3;
  static constexpr int kBlock = 4;

  void run_row(const Real* cells, Index first_pixel) const {
    const Index width = window_.across.results;
    const Index channels = window_.out_channels;
    for (Index x = 0; x < width; x += kPixels) {
      const Pixels pixels = {cells + x * band_.step_across(), first_pixel + x, width - x};
      Index c = 0;
      for (; c + kBlock * kLanes<Real> <= channels; c += kBlock * kLanes<Real>) {
        run_tile<kBlock>(pixels, c, kLanes<Real>);
      }
      for (; c < channels; c += kLanes<Real>) run_tile<1>(pixels, c, channels - c);
    }
  }

  struct Pixels {
    const Real* cells;
    Index first;
    Index left;  // In the row.
  };

  template <int kVectors>
  [[gnu::noinline]] void run_tile(const Pixels& pixels, Index c, Index lanes) const {
    const Real* starts[kPixels];
    NNCONFORM_UNROLL
    for (int i = 0; i < kPixels; ++i) {
      starts[i] = pixels.cells + c + (i < pixels.left ? i * band_.step_across() : 0);
    }
    Vector<Real> sums[kPixels][kVectors] = {};
    const Real* tap = weights_.at(c);
    for (const Index offset : offsets_) {
      NNCONFORM_UNROLL
      for (int v = 0; v < kVectors; ++v) {
        const Vector<Real> weights = load(tap + v * kLanes<Real>);
        NNCONFORM_UNROLL
        for (int i = 0; i < kPixels; ++i) {
          sums[i][v] =
              add_term<Stored>(load(starts[i] + offset + v * kLanes<Real>), weights, sums[i][v]);
        }
      }
      tap += window_.out_channels;
    }
    const auto writer = sink_.writer_at(pixels.first, c);
    NNCONFORM_UNROLL
    for (int i = 0; i < kPixels; ++i) {
      if (i >= pixels.left) break;
      NNCONFORM_UNROLL
      for (int v = 0; v < kVectors; ++v) {
        writer.write(to_sums<SumOf<Real, Stored>>(sums[i][v]), i, v * kLanes<Real>,
                     kVectors > 1 ? kLanes<Real> : lanes);
      }
    }
  }

  const Window& window_;
  Band<Real, Stored> band_;
  std::vector<Index> offsets_;
  Scratch<Real> weights_;
  SumSink<Real, Stored> sink_;
};

template <class Real, class Stored>
void depthwise(const Window& window, const Source& image, const Source& filter, const Sink& sink) {
  Depthwise<Real, Stored>(window, image, filter, sink).run();
}

}  // namespace
}  // namespace nnconform::fast
