// An NHWC convolution as the product of its windows and its packed filters.
#if defined(NNCONFORM_LOOPS_CONVOLVE) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_CONVOLVE
#undef NNCONFORM_LOOPS_CONVOLVE
#else
#define NNCONFORM_LOOPS_CONVOLVE
#endif

#include "kernels/fast/loops/band-inl.h"
#include "kernels/fast/loops/pack-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

// The sum of the terms of each row, which are bytes.
template <class Terms>
void sum_rows(const Rows& rows, std::vector<int32_t>& sums) {
  const Ints ones = hn::Set(kInts, 0x01010101);
  sums.resize(rows.starts.size());
  for (size_t row = 0; row < sums.size(); ++row) {
    Ints total = hn::Zero(kInts);
    for (const Index offset : rows.offsets) {
      const auto* cells = reinterpret_cast<const uint8_t*>(rows.data + rows.starts[row] + offset);
      for (Index word = 0; word < rows.run; word += kLanes) {
        const auto bytes = load_first(hn::ScalableTag<typename Terms::Cell>(), cells + 4 * word,
                                      4 * (rows.run - word));
        total = Terms::add(total, hn::BitCast(kInts, bytes), ones);
      }
    }
    sums[row] = hn::GetLane(hn::SumOfLanes(kInts, total));
  }
}

// The bias, less what the values' zero point adds to a sum of bytes. Only the whole sum is sure to
// fit 32 bits, so its parts wrap around.
template <class Terms>
std::vector<typename Terms::Sum> initial_sums(Index columns, const Source& image,
                                              const Panels& panels, const Sink& sink) {
  std::vector<typename Terms::Sum> sums(columns);
  if (sink.bias != nullptr) std::memcpy(sums.data(), sink.bias, columns * sizeof sums[0]);
  if constexpr (sizeof(typename Terms::Cell) == 1) {
    const Ints zero_point = hn::Set(kInts, Terms::padding(image));
    for (Index c = 0; c < columns; c += kLanes) {
      const Ints added = hn::Mul(load_first(kInts, &panels.sums[c], columns - c), zero_point);
      store_first(hn::Sub(load_first(kInts, &sums[c], columns - c), added), kInts, &sums[c],
                  columns - c);
    }
  }
  return sums;
}

Index largest_bias(const Sink& sink, Index columns) {
  const auto* bias = static_cast<const int32_t*>(sink.bias);
  Ints least = hn::Zero(kInts);
  Ints most = least;
  for (Index c = 0; c < columns && bias != nullptr; c += kLanes) {
    least = hn::Min(least, load_first(kInts, bias + c, columns - c));
    most = hn::Max(most, load_first(kInts, bias + c, columns - c));
  }
  return std::max<Index>(-Index{hn::GetLane(hn::MinOfLanes(kInts, least))},
                         hn::GetLane(hn::MaxOfLanes(kInts, most)));
}

template <class Terms>
class Convolution {
 public:
  using Sum = typename Terms::Sum;  // NOLINT(*-typename): clang 14 needs it.

  Convolution(const Window& window, Index groups, const Source& image, const Panels& panels,
              const Sink& sink)
      : window_(window),
        panels_(panels),
        sink_(sink),
        band_(window, groups, image),
        places_(panel_places(window.out_channels, groups)),
        initial_(initial_sums<Terms>(window.out_channels, image, panels, sink)) {}

  void run() {
    const Index height = window_.down.results;
    for (Index image = 0; image < window_.images; ++image) {
      for (Index top = 0; top < height; top += band_.height()) {
        multiply(band_.move_to(image, top, std::min(band_.height(), height - top)),
                 (image * height + top) * window_.across.results);
      }
    }
  }

 private:
  void multiply(const Rows& windows, Index first_pixel) {
    const Index stride = window_.out_channels;
    const bool writes_codes = !sink_.multipliers.empty();
    for (const PanelPlace& place : places_) {
      const Index column = place.columns.first;
      const Sum* panel = reinterpret_cast<const Sum*>(panels_.bytes.at(0)) +
                         place.offset * band_.words_in_window();
      const Ahead next = {panel + panel_width(place.columns.count) * band_.words_in_window(),
                          kPanelColumns * sizeof(Sum)};
      PanelProduct<Sum> product = {
          .rows = windows,
          .panel = panel,
          .columns = place.columns.count,
          .initial = {&initial_[column], 0},
          .results = static_cast<std::byte*>(sink_.data) +
                     (first_pixel * stride + column) * (writes_codes ? 1 : sizeof(Sum)),
          .stride = stride,
          .sink = &sink_,
          .ahead = &place == &places_.back() ? Ahead{panel, 0} : next,
          .multipliers = writes_codes ? &sink_.multipliers[column] : nullptr};
      product.rows.data += place.group * band_.bytes_in_group();
      if constexpr (sizeof(typename Terms::Cell) == 1) {
        if (!panels_.zero_points.empty()) {
          const bool starts_group = &place == places_.data() || (&place - 1)->group != place.group;
          if (starts_group) sum_rows<Terms>(product.rows, row_sums_);
          product.row_sums = row_sums_.data();
          product.zero_points = &panels_.zero_points[column];
        }
      }
      multiply_panel<Terms>(product);
    }
  }

  const Window& window_;
  const Panels& panels_;
  const Sink& sink_;
  Band<Terms> band_;
  std::vector<PanelPlace> places_;
  std::vector<Sum> initial_;
  std::vector<int32_t> row_sums_;
};

template <class Terms>
void convolve(const Window& window, Index groups, const Source& image, const Panels& panels,
              const Sink& sink) {
  Convolution<Terms>(window, groups, image, panels, sink).run();
}

void convolve_codes(const Window& window, Index groups, const Source& image, const Panels& panels,
                    const Sink& sink) {
#if HWY_TARGET == HWY_AVX3
  if (!panels.sums.empty()) return convolve<ByteTerms>(window, groups, image, panels, sink);
#endif
  convolve<CentredTerms>(window, groups, image, panels, sink);
}

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
