// An NCHW convolution as the product of its filters, read where they lie, and its windows.
#if defined(NNCONFORM_LOOPS_PLANE_CONVOLVE) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_PLANE_CONVOLVE
#undef NNCONFORM_LOOPS_PLANE_CONVOLVE
#else
#define NNCONFORM_LOOPS_PLANE_CONVOLVE
#endif

#include "kernels/fast/loops/band-inl.h"
#include "kernels/fast/loops/multiply-inl.h"
#include "kernels/fast/loops/planes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

// The windows of a band as a matrix of [terms, results].
class WindowMatrix {
 public:
  WindowMatrix(const PaddedPlanes& band, Index width)
      : band_(band), width_(width), offsets_(band.offsets()) {}

  // What a vector writes beyond its piece of a row, the next one writes over.
  void pack(Range terms, Range results, float* panel) {
    pieces_.clear();
    for (Index done = 0; done < results.count;) {
      const Index x = (results.first + done) % width_;
      pieces_.push_back({band_.start((results.first + done) / width_, x), done});
      done += std::min(width_ - x, kLanes);
    }
    const std::span<const Piece> pieces = pieces_;
    const Index width = panel_width(results.count);
    for (const Index offset : std::span(offsets_).subspan(terms.first, terms.count)) {
      for (const Piece& piece : pieces) {
        hn::StoreU(hn::LoadU(kFloats, piece.start + offset), kFloats, panel + piece.column);
      }
      panel += width;
    }
  }

 private:
  struct Piece {
    const float* start;
    Index column;
  };

  const PaddedPlanes& band_;
  Index width_;
  std::vector<Index> offsets_;
  std::vector<Piece> pieces_;
};

struct PlaneFilter {
  float start;
  const float* weights;

  HWY_INLINE Floats add(Floats total, Floats values, size_t tap) const {
    return hn::MulAdd(values, hn::Set(kFloats, weights[tap]), total);
  }
  static HWY_INLINE Floats finish(Floats total, Index, Index) { return total; }
};

void convolve_each_plane(const Window& window, const float* image, const float* filters,
                         const float* bias, float* results) {
  const PlaneFolder folder(window, 0);
  const Index each = window.out_channels / window.channels;
  for (Index plane = 0; plane < window.images * window.out_channels; ++plane) {
    if (plane % each == 0) folder.read(image + plane / each * window.pixels());
    const Index filter = plane % window.out_channels;
    const PlaneFilter fold = {bias != nullptr ? bias[filter] : 0, filters + filter * window.taps()};
    folder.write(fold, results + plane * window.results());
  }
}

bool reads_each_cell_once(const Slide& slide) {
  return slide.taps == 1 && slide.stride == 1 && slide.padding == 0 && slide.results == slide.size;
}

void convolve_planes(const Window& window, Index groups, const float* image, const float* filters,
                     const float* bias, float* results) {
  const Index inputs = window.channels / groups;
  const Index outputs = window.out_channels / groups;
  if (inputs == 1 && outputs < kTileRows) {
    return convolve_each_plane(window, image, filters, bias, results);
  }
  const bool pointwise = reads_each_cell_once(window.down) && reads_each_cell_once(window.across);
  const Index width = window.across.results;
  const Index height =
      band_height(window, inputs * window.across.reach(width) * Index{sizeof(float)});
  const PaddedPlanes band(window, pointwise ? 0 : inputs, height, 0);
  WindowMatrix windows(band, width);
  const Multiplier multiplier(outputs, inputs * window.taps());
  for (Index part = 0; part < window.images * groups; ++part) {
    const Index first = part % groups * outputs;
    const float* planes = image + part * inputs * window.pixels();
    const float* left = filters + first * inputs * window.taps();
    const Initial<float> initial =
        bias != nullptr ? Initial<float>{bias + first, 1, true} : kFromZero;
    float* to = results + part * outputs * window.results();
    if (pointwise) {
      multiplier.run(left, FloatMatrix{planes, window.pixels(), 1}, window.pixels(), initial, {to},
                     window.results());
      continue;
    }
    for (Index top = 0; top < window.down.results; top += height) {
      const Index rows = std::min(height, window.down.results - top);
      band.fill(planes, top, rows);
      multiplier.run(left, windows, rows * width, initial, {to + top * width}, window.results());
    }
  }
}

// The steps at which one tap lands on a cell, and not on padding.
Range steps_inside(const Slide& slide, Index tap) {
  const Index cell = tap * slide.dilation - slide.padding;
  const Index first = cell >= 0 ? 0 : (-cell - 1) / slide.stride + 1;
  const Index end = cell >= slide.size ? 0 : (slide.size - 1 - cell) / slide.stride + 1;
  return {first, std::min(end, slide.results) - first};
}

// Adds to a plane what one tap sends from some rows of steps.
void add_sent(const Window& window, Index tap, Range rows, const float* sent, float* plane) {
  const Slide down = window.down;
  const Slide across = window.across;
  const Index u = tap / across.taps;
  const Index v = tap % across.taps;
  const Range ys = steps_inside(down, u);
  const Range xs = steps_inside(across, v);
  const Index end = std::min(rows.first + rows.count, ys.first + ys.count);
  for (Index y = std::max(rows.first, ys.first); y < end; ++y) {
    const float* from = sent + (y - rows.first) * across.results;
    const Index to = (y * down.stride + u * down.dilation - down.padding) * across.size +
                     v * across.dilation - across.padding;
    for (Index x = xs.first; x < xs.first + xs.count; ++x) plane[to + x * across.stride] += from[x];
  }
}

void convolve_transposed(const Window& window, Index groups, const float* image,
                         const float* filters, const float* bias, float* results) {
  const Index inputs = window.channels / groups;
  const Index outputs = window.out_channels / groups;
  const Index sends = outputs * window.taps();
  const Index width = window.across.results;
  const Index height = std::min(256 / width + 1, window.down.results);
  const Scratch<float> left(sends * inputs);
  const Scratch<float> sent(sends * height * width);
  const Multiplier multiplier(sends, inputs);
  for (Index part = 0; part < window.images * groups; ++part) {
    transpose(filters + part % groups * inputs * sends, sends, inputs, sends, left.at(0), inputs);
    float* planes = results + part * outputs * window.pixels();
    for (Index m = 0; m < outputs; ++m) {
      const Floats start =
          hn::Set(kFloats, bias != nullptr ? bias[part % groups * outputs + m] : 0);
      for (Index i = 0; i < window.pixels(); i += kLanes) {
        store_first(start, kFloats, planes + m * window.pixels() + i, window.pixels() - i);
      }
    }
    for (Index top = 0; top < window.down.results; top += height) {
      const Range rows = {top, std::min(height, window.down.results - top)};
      const FloatMatrix values = {image + part * inputs * window.results() + top * width,
                                  window.results(), 1};
      multiplier.run(left.at(0), values, rows.count * width, kFromZero, {sent.at(0)},
                     height * width);
      for (Index i = 0; i < sends; ++i) {
        add_sent(window, i % window.taps(), rows, sent.at(i * height * width),
                 planes + i / window.taps() * window.pixels());
      }
    }
  }
}

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
