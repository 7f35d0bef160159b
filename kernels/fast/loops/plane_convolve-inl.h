// An NCHW convolution as the product of its filters, read where they lie, and its windows.
#if defined(NNCONFORM_LOOPS_PLANE_CONVOLVE) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_PLANE_CONVOLVE
#undef NNCONFORM_LOOPS_PLANE_CONVOLVE
#else
#define NNCONFORM_LOOPS_PLANE_CONVOLVE
#endif

#include "kernels/fast/loops/multiply-inl.h"
#include "kernels/fast/loops/planes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

// The panels of the product are read straight from a padded band of the image.
class PlaneConvolution {
 public:
  PlaneConvolution(const Window& window, Index inputs, Index outputs)
      : window_(window),
        width_(window.across.results),
        height_(band_height(window, inputs * window.across.reach(width_) * Index{sizeof(float)})),
        band_(window, inputs, height_, 0),
        offsets_(band_.offsets()),
        starts_(row_starts(outputs, std::ssize(offsets_))),
        staged_(outputs * kPanelColumns) {}

  void run(const float* planes, const float* filters, const Initial<float>& bias,
           float* results) const {
    const Sink sink = {};
    PanelProduct<float> product = {
        .rows = {reinterpret_cast<const std::byte*>(filters), starts_, {}, std::ssize(offsets_)},
        .initial = bias,
        .sink = &sink,
        .panel_rows = offsets_.data()};
    // A panel takes in several rows if they are short.
    const Index step = band_.row_step();
    const bool joins_rows = width_ < kPanelColumns || step == width_;
    for (Index top = 0; top < window_.down.results; top += height_) {
      band_.fill(planes, top);
      const Index rows = std::min(height_, window_.down.results - top);
      for (Index y = 0; y < rows; y += joins_rows ? rows : 1) {
        const Index end = (joins_rows ? rows - 1 : y) * step + width_;
        for (Index first = y * step; first < end; first += kPanelColumns) {
          compute(product, {first, std::min(end - first, Index{kPanelColumns})},
                  results + top * width_);
        }
      }
    }
  }

 private:
  // Some of the `windows` may start in the padding between two rows, and are then left out.
  void compute(PanelProduct<float>& product, Range windows, float* results) const {
    const Index step = band_.row_step();
    const Index end = windows.first + windows.count;
    const bool has_gaps = step > width_ && windows.first % step + windows.count > width_;
    product.panel = band_.first_window() + windows.first;
    product.columns = windows.count;
    product.results =
        has_gaps ? staged_.at(0) : results + windows.first / step * width_ + windows.first % step;
    product.stride = has_gaps ? kPanelColumns : window_.results();
    multiply_panel<FloatTerms>(product);
    for (Index y = windows.first / step; has_gaps && y * step < end; ++y) {
      const Index first = std::max(y * step, windows.first);
      const Index count = std::min(y * step + width_, end) - first;
      for (Index m = 0; m < std::ssize(starts_); ++m) {
        copy_strided(
            staged_.at(m * kPanelColumns + first - windows.first), 1, count,
            results + m * window_.results() + y * width_ + std::min(first - y * step, width_));
      }
    }
  }

  const Window& window_;
  Index width_;
  Index height_;
  PaddedPlanes band_;
  std::vector<Index> offsets_;
  std::vector<Index> starts_;
  Scratch<float> staged_;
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

// Calls run(planes, filters, bias, results) for each group of each image.
template <class Run>
void for_each_group(const Window& window, Index groups, const float* image, const float* filters,
                    const float* bias, float* results, Run run) {
  const Index inputs = window.channels / groups;
  const Index outputs = window.out_channels / groups;
  for (Index part = 0; part < window.images * groups; ++part) {
    const Index first = part % groups * outputs;
    run(image + part * inputs * window.pixels(), filters + first * inputs * window.taps(),
        bias != nullptr ? Initial<float>{bias + first, 1, true} : kFromZero,
        results + part * outputs * window.results());
  }
}

void convolve_planes(const Window& window, Index groups, const float* image, const float* filters,
                     const float* bias, float* results) {
  const Index inputs = window.channels / groups;
  const Index outputs = window.out_channels / groups;
  if (inputs == 1 && outputs < kTileRows) {
    convolve_each_plane(window, image, filters, bias, results);
  } else if (reads_each_cell_once(window.down) && reads_each_cell_once(window.across)) {
    const Multiplier multiplier(outputs, inputs);
    const Index pixels = window.pixels();
    for_each_group(
        window, groups, image, filters, bias, results,
        [&](const float* planes, const float* left, const Initial<float>& initial, float* to) {
          multiplier.run(left, {planes, pixels, 1}, pixels, initial, {to}, pixels);
        });
  } else {
    const PlaneConvolution convolution(window, inputs, outputs);
    for_each_group(window, groups, image, filters, bias, results,
                   [&](const auto&... operands) { convolution.run(operands...); });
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
