#include "drivers/seeded/variants/sums.h"

#include <algorithm>
#include <array>

#include "drivers/seeded/variants/grid.h"
#include "generated/nnapi/tables/average_pool_2d.h"
#include "generated/nnapi/tables/conv_2d.h"
#include "generated/nnapi/tables/depthwise_conv_2d.h"
#include "generated/nnapi/tables/grouped_conv_2d.h"
#include "generated/nnapi/tables/l2_pool_2d.h"
#include "generated/nnapi/tables/mean.h"
#include "generated/nnapi/tables/reduce_sum.h"
#include "generated/nnapi/tables/transpose_conv_2d.h"

namespace nnconform::variants {
namespace {

using namespace generated;
using Let = expr::Int (*)(const Frame&);

int64_t whole(const Site& site, std::string_view name, int64_t otherwise = 0) {
  return site.has(name) ? static_cast<int64_t>(site.scalar(name)) : otherwise;
}

// How a window moves along one axis of an image.
struct Slide {
  // The input cell that a tap gives to an output cell. It may lie outside the image.
  int64_t source(int64_t out, int64_t tap) const {
    if (!transposed) return out * stride + tap * dilation - pad;
    return (out + pad - tap) % stride == 0 ? (out + pad - tap) / stride : -1;
  }

  int64_t pad;
  int64_t stride;
  int64_t dilation;
  bool transposed;
};

template <Let kTop, Let kLeft, bool kTransposed = false>
std::array<Slide, 2> slides(const Site& site) {
  return {{{kTop(site.frame()).value, whole(site, "stride_height"),
            whole(site, "dilation_height", 1), kTransposed},
           {kLeft(site.frame()).value, whole(site, "stride_width"),
            whole(site, "dilation_width", 1), kTransposed}}};
}

// A depthwise convolution has a group for each input channel, and its filter's axes swapped.
template <auto kSlides, bool kDepthwise = false>
void convolution(const Site& site, const Read& read, const VisitSum& visit) {
  const Grid input(site, read, "input");
  const Grid filter(site, read, "filter");
  const Values bias = read("bias");
  const std::array<Slide, 2> slide = kSlides(site);
  const int64_t depth = kDepthwise ? 1 : filter.shape[3];
  const int64_t outputs_per_group = std::ssize(bias) / (input.shape[3] / depth);
  for_each_index(site.shape("output"), [&](const Extents& out) {
    const int64_t channel = out[3];
    const int64_t first = channel / outputs_per_group * depth;
    Sum sum{{{bias[channel]}}};
    for_each_index({filter.shape[1], filter.shape[2]}, [&](const Extents& tap) {
      const int64_t y = slide[0].source(out[1], tap[0]);
      const int64_t x = slide[1].source(out[2], tap[1]);
      for (int64_t c = 0; input.holds(y, x) && c < depth; ++c) {
        const double weight = kDepthwise ? filter.at(0, tap[0], tap[1], channel)
                                         : filter.at(channel, tap[0], tap[1], c);
        sum.products.push_back({input.at(out[0], y, x, first + c), weight});
      }
    });
    visit(sum);
  });
}

// The window is cut to the image first, since a legal one may be far larger.
template <auto kSlides, bool kSquares = false>
void pool(const Site& site, const Read& read, const VisitSum& visit) {
  const Grid input(site, read, "input");
  const std::array<Slide, 2> slide = kSlides(site);
  const int64_t height = whole(site, "filter_height");
  const int64_t width = whole(site, "filter_width");
  for_each_index(site.shape("output"), [&](const Extents& out) {
    const int64_t top = slide[0].source(out[1], 0);
    const int64_t left = slide[1].source(out[2], 0);
    Sum sum;
    for (int64_t y = std::max<int64_t>(top, 0); y < std::min(top + height, input.shape[1]); ++y) {
      for (int64_t x = std::max<int64_t>(left, 0); x < std::min(left + width, input.shape[2]);
           ++x) {
        const double cell = input.at(out[0], y, x, out[3]);
        sum.products.push_back({cell, kSquares ? cell : 1});
      }
    }
    sum.divisor = std::ssize(sum.products);
    visit(sum);
  });
}

void fully_connected(const Site& site, const Read& read, const VisitSum& visit) {
  const Values input = read("input");
  const Values weights = read("weights");
  const Values bias = read("bias");
  const int64_t depth = site.shape("weights").back();
  for_each_index(site.shape("output"), [&](const Extents& out) {
    Sum sum{{{bias[out[1]]}}};
    for (int64_t k = 0; k < depth; ++k) {
      sum.products.push_back({input[out[0] * depth + k], weights[out[1] * depth + k]});
    }
    visit(sum);
  });
}

void batch_matmul(const Site& site, const Read& read, const VisitSum& visit) {
  const Values a = read("a");
  const Values b = read("b");
  const bool transpose_a = whole(site, "transpose_a") != 0;
  const bool transpose_b = whole(site, "transpose_b") != 0;
  const Extents shape = site.shape("output");
  const int64_t rows = shape[shape.size() - 2];
  const int64_t columns = shape.back();
  const int64_t batches = element_count(shape) / rows / columns;
  const int64_t depth = std::ssize(a) / batches / rows;
  for_each_index({batches, rows, columns}, [&](const Extents& out) {
    Sum sum;
    for (int64_t k = 0; k < depth; ++k) {
      const int64_t in_a = transpose_a ? k * rows + out[1] : out[1] * depth + k;
      const int64_t in_b = transpose_b ? out[2] * depth + k : k * columns + out[2];
      sum.products.push_back({a[out[0] * rows * depth + in_a], b[out[0] * depth * columns + in_b]});
    }
    visit(sum);
  });
}

template <auto kKeptShape, bool kMean = false>
void reduction(const Site& site, const Read& read, const VisitSum& visit) {
  const Extents kept = expr::to_shape(kKeptShape(site.frame())).value_or(Extents{});
  const Values input = read("input");
  std::vector<Sum> sums(element_count(kept));
  auto next = input.begin();
  for_each_index(site.shape("input"), [&](const Extents& index) {
    sums[broadcast_position(kept, index)].products.push_back({*next++});
  });
  for (Sum& sum : sums) {
    if (kMean) sum.divisor = std::ssize(sum.products);
    visit(sum);
  }
}

constexpr auto kSummingOps = std::to_array<SummingOp>({
    {"CONV_2D", convolution<slides<nnapi_conv_2d::let_pad_top, nnapi_conv_2d::let_pad_left>>,
     "input", "filter"},
    {"DEPTHWISE_CONV_2D",
     convolution<
         slides<nnapi_depthwise_conv_2d::let_pad_top, nnapi_depthwise_conv_2d::let_pad_left>,
         /*kDepthwise=*/true>,
     "input", "filter"},
    {"GROUPED_CONV_2D",
     convolution<slides<nnapi_grouped_conv_2d::let_pad_top, nnapi_grouped_conv_2d::let_pad_left>>,
     "input", "filter"},
    {"TRANSPOSE_CONV_2D",
     convolution<slides<nnapi_transpose_conv_2d::let_pad_top, nnapi_transpose_conv_2d::let_pad_left,
                        /*kTransposed=*/true>>,
     "input", "filter"},
    {"FULLY_CONNECTED", fully_connected, "input", "weights"},
    {"BATCH_MATMUL", batch_matmul, "a", "b"},
    {"AVERAGE_POOL_2D",
     pool<slides<nnapi_average_pool_2d::let_pad_top, nnapi_average_pool_2d::let_pad_left>>},
    {.name = "L2_POOL_2D",
     .for_each_sum = pool<slides<nnapi_l2_pool_2d::let_pad_top, nnapi_l2_pool_2d::let_pad_left>,
                          /*kSquares=*/true>,
     .square_root = true},
    {"MEAN", reduction<nnapi_mean::let_kept_shape, /*kMean=*/true>},
    {"REDUCE_SUM", reduction<nnapi_reduce_sum::let_kept_shape>},
});

}  // namespace

const SummingOp* summing_op(const Site& site) {
  for (const SummingOp& op : kSummingOps) {
    if (op.name == site.frame().table().name) return &op;
  }
  return nullptr;
}

}  // namespace nnconform::variants
