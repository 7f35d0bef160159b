#include "drivers/seeded/variants/slides.h"

#include <algorithm>
#include <map>
#include <utility>

#include "generated/nnapi/tables/average_pool_2d.h"
#include "generated/nnapi/tables/conv_2d.h"
#include "generated/nnapi/tables/depthwise_conv_2d.h"
#include "generated/nnapi/tables/grouped_conv_2d.h"
#include "generated/nnapi/tables/l2_pool_2d.h"
#include "generated/nnapi/tables/max_pool_2d.h"
#include "generated/nnapi/tables/transpose_conv_2d.h"
#include "generated/onnx/tables/average_pool.h"
#include "generated/onnx/tables/conv.h"
#include "generated/onnx/tables/conv_transpose.h"
#include "generated/onnx/tables/lp_pool.h"
#include "generated/onnx/tables/max_pool.h"

namespace nnconform::variants {
namespace {

using namespace generated;

template <auto kTop, auto kLeft>
Slides nnapi_slides(const Site& site) {
  const auto along = [&](int axis, const std::string& side, int64_t pad) {
    return Slide{site.has("filter") ? site.shape("filter")[axis] : whole(site, "filter_" + side),
                 pad, whole(site, "stride_" + side), whole(site, "dilation_" + side, 1)};
  };
  return {along(1, "height", kTop(site.frame()).value),
          along(2, "width", kLeft(site.frame()).value)};
}

template <auto kTaps, auto kBefore, auto kAfter>
Slides onnx_slides(const Site& site) {
  const Extents taps = listed(kTaps(site.frame()));
  const Extents before = listed(kBefore(site.frame()));
  const Extents after = listed(kAfter(site.frame()));
  Slides slides;
  for (size_t i = 0; i < taps.size(); ++i) {
    const auto step = [&](std::string_view name) {
      return site.has(name) ? static_cast<int64_t>(site.reals(name)[i]) : 1;
    };
    slides.push_back({taps[i], before[i], step("strides"), step("dilations"), after[i]});
  }
  return slides;
}

Slides whole_plane(const Site& site) {
  const Extents shape = site.shape("x");
  Slides slides;
  for (size_t axis = 2; axis < shape.size(); ++axis) slides.push_back({shape[axis], 0});
  return slides;
}

template <auto kSlides>
Slides transposed(const Site& site) {
  Slides slides = kSlides(site);
  for (Slide& slide : slides) slide.transposed = true;
  return slides;
}

// How many of the taps lie before this cell. A legal window may be far larger than its image.
int64_t taps_before(const Slide& slide, int64_t out, int64_t cell) {
  const int64_t distance = cell + slide.pad - out * slide.stride;
  return distance <= 0 ? 0 : std::min(slide.taps, (distance - 1) / slide.dilation + 1);
}

std::vector<Cell> cells_along(const Slide& slide, int64_t extent, int64_t out) {
  std::vector<Cell> cells;
  const int64_t end = slide.transposed ? slide.taps : taps_before(slide, out, extent);
  for (int64_t tap = slide.transposed ? 0 : taps_before(slide, out, 0); tap < end; ++tap) {
    const int64_t reach = tap * slide.dilation - slide.pad;
    if (slide.transposed && (out - reach) % slide.stride != 0) continue;
    const int64_t cell =
        slide.transposed ? (out - reach) / slide.stride : out * slide.stride + reach;
    if (cell >= 0 && cell < extent) cells.push_back({tap, cell});
  }
  return cells;
}

}  // namespace

Slides slides_of(const Site& site) {
  static const std::map<std::string_view, Slides (*)(const Site&)> by_op = {
      {"AVERAGE_POOL_2D",
       nnapi_slides<nnapi_average_pool_2d::let_pad_top, nnapi_average_pool_2d::let_pad_left>},
      {"CONV_2D", nnapi_slides<nnapi_conv_2d::let_pad_top, nnapi_conv_2d::let_pad_left>},
      {"DEPTHWISE_CONV_2D",
       nnapi_slides<nnapi_depthwise_conv_2d::let_pad_top, nnapi_depthwise_conv_2d::let_pad_left>},
      {"GROUPED_CONV_2D",
       nnapi_slides<nnapi_grouped_conv_2d::let_pad_top, nnapi_grouped_conv_2d::let_pad_left>},
      {"L2_POOL_2D", nnapi_slides<nnapi_l2_pool_2d::let_pad_top, nnapi_l2_pool_2d::let_pad_left>},
      {"MAX_POOL_2D",
       nnapi_slides<nnapi_max_pool_2d::let_pad_top, nnapi_max_pool_2d::let_pad_left>},
      {"TRANSPOSE_CONV_2D", transposed<nnapi_slides<nnapi_transpose_conv_2d::let_pad_top,
                                                    nnapi_transpose_conv_2d::let_pad_left>>},
      {"AveragePool", onnx_slides<onnx_average_pool::let_taps, onnx_average_pool::let_before,
                                  onnx_average_pool::let_after>},
      {"Conv", onnx_slides<onnx_conv::let_taps, onnx_conv::let_before, onnx_conv::let_after>},
      {"ConvTranspose",
       transposed<onnx_slides<onnx_conv_transpose::let_taps, onnx_conv_transpose::let_before,
                              onnx_conv_transpose::let_after>>},
      {"LpPool",
       onnx_slides<onnx_lp_pool::let_taps, onnx_lp_pool::let_before, onnx_lp_pool::let_after>},
      {"MaxPool",
       onnx_slides<onnx_max_pool::let_taps, onnx_max_pool::let_before, onnx_max_pool::let_after>},
      {"GlobalAveragePool", whole_plane},
      {"GlobalLpPool", whole_plane},
  };
  return by_op.at(site.frame().table().name)(site);
}

std::vector<Cell> cells_under(const Slides& slides, const Extents& image, const Extents& place) {
  std::vector<Cell> cells = {{0, 0}};
  for (size_t i = 0; i < slides.size(); ++i) {
    const std::vector<Cell> along = cells_along(slides[i], image[i + 1], place[i + 1]);
    for (const Cell& outer : std::exchange(cells, {})) {
      for (const auto& [tap, cell] : along) {
        // Only a filter's taps are read, and those of a vast pool may wrap around.
        const uint64_t first_tap = static_cast<uint64_t>(outer.tap) * slides[i].taps;
        cells.push_back({static_cast<int64_t>(first_tap + tap), outer.pixel * image[i + 1] + cell});
      }
    }
  }
  return cells;
}

double padded_count(const Slides& slides, const Extents& image, const Extents& place) {
  double count = 1;
  for (size_t i = 0; i < slides.size(); ++i) {
    const int64_t end = image[i + 1] + slides[i].pad_after;
    count *= static_cast<double>(taps_before(slides[i], place[i + 1], end));
  }
  return count;
}

}  // namespace nnconform::variants
