// Faults in pooling, and in the sums that MEAN shares with it.
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>

#include "drivers/seeded/reported/reported.h"
#include "generated/nnapi/tables/average_pool_2d.h"
#include "generated/nnapi/tables/mean.h"
#include "model/floats.h"

namespace nnconform::reported {
namespace {

// The pools all have the same operands, so the formulas of one serve for each.
namespace pool = generated::nnapi_average_pool_2d;

// Beyond this, a float16 sum of equal terms stops growing.
constexpr size_t kLongSum = 2048;

struct Window {
  Values cells;  // Without the padding.
  int64_t rows = 0;
  int64_t rows_below = 0;  // Of padding.
  int64_t area = 0;        // With the padding.

  double count() const { return static_cast<double>(cells.size()); }
  bool padded() const { return std::ssize(cells) < area; }
};

// Replaces each result by change(its window, the right result), before the activation.
void change_windows(Site& site, const std::function<double(const Window&, double)>& change,
                    std::string_view column_stride = "stride_width") {
  const Values input = site.reals("input");
  const Extents shape = site.shape("input");
  const Extents out_shape = site.shape("output");
  const int64_t height = integer(site, "filter_height");
  const int64_t width = integer(site, "filter_width");
  const int64_t down = integer(site, "stride_height");
  const int64_t across = integer(site, column_stride);
  const int64_t pad_top = pool::let_pad_top(site.frame()).value;
  const int64_t pad_left = pool::let_pad_left(site.frame()).value;
  const auto window_of = [&](Cell out) {
    const int64_t top = out.y * down - pad_top;
    const int64_t left = out.x * across - pad_left;
    const int64_t bottom = std::min(top + height, shape[1]);
    Window window{.rows_below = top + height - bottom, .area = height * width};
    for (int64_t y = std::max<int64_t>(top, 0); y < bottom; ++y, ++window.rows) {
      for (int64_t x = std::max<int64_t>(left, 0); x < std::min(left + width, shape[2]); ++x) {
        window.cells.push_back(input[Cell{out.n, y, x, out.c}.offset(shape)]);
      }
    }
    return window;
  };
  const auto change_all = [&](Values& values) {
    values = tabulate(
        out_shape, [&](Cell out) { return change(window_of(out), values[out.offset(out_shape)]); });
  };
  recompute_with(site, {{"output", change_all}});
}

// The window moved sideways by the vertical stride.
void one_stride_for_both_axes(Site& site) {
  const auto largest = [](const Window& window, double /*right*/) {
    return window.cells.empty() ? 0 : std::ranges::max(window.cells);
  };
  change_windows(site, largest, "stride_height");
}

// The divisor was the whole window, padding and all.
void padding_in_divisor(Site& site) {
  change_windows(site, [](const Window& window, double mean) {
    return window.padded() ? mean * window.count() / window.area : mean;
  });
}

// The left padding stood in for the bottom one when the divisor's rows were counted.
void wrong_pad_in_divisor(Site& site) {
  const int64_t left = pool::let_pad_left(site.frame()).value;
  if (left == pool::let_pad_bottom(site.frame()).value) return;
  change_windows(site, [left](const Window& window, double mean) {
    const int64_t extra = std::min(left, window.rows_below);
    return extra > 0 ? mean * window.rows / (window.rows + extra) : mean;
  });
}

// Padding cells competed for the maximum, as zeros.
void padding_in_maximum(Site& site) {
  change_windows(site, [](const Window& window, double largest) {
    return window.padded() ? std::max(largest, 0.0) : largest;
  });
}

// It took the root of the sum of squares, not of their mean.
void root_of_sum(Site& site) {
  change_windows(
      site, [](const Window& window, double root) { return root * std::sqrt(window.count()); });
}

// The sum of a window's unsigned codes had 16 bits.
void sum_of_16_bits(Site& site) {
  const Operand& input = site.operand("input");
  if (input.type != OperandType::TensorQuant8) return;
  change_windows(site, [&](const Window& window, double mean) {
    const double sum = std::round((mean / input.scale + input.zero_point) * window.count());
    return mean - (sum - std::fmod(sum, 65536)) / window.count() * input.scale;
  });
}

// In float16 and relaxed models, NNAPI allows a float16 sum.
bool needs_float32(const Site& site) {
  return site.operand("input").type == OperandType::TensorFloat32 &&
         !site.frame().scope().model.relaxed;
}

double mean_with_float16_sum(const Values& terms) {
  const auto add_rounded = [](double a, double b) { return rounded_to(Element::Float16, a + b); };
  return std::accumulate(terms.begin(), terms.end(), 0.0, add_rounded) / terms.size();
}

// A float16 running sum stalled or overflowed in a large window.
void float16_window_sum(Site& site) {
  if (!needs_float32(site)) return;
  change_windows(site, [](const Window& window, double mean) {
    return window.cells.size() > kLongSum ? mean_with_float16_sum(window.cells) : mean;
  });
}

// The same, over long axes.
void float16_axis_sum(Site& site) {
  const Values input = site.reals("input");
  std::vector<Values> terms(element_count(site.shape("output")));
  if (!needs_float32(site) || input.size() / terms.size() <= kLongSum) return;
  const Extents shape = site.shape("input");
  const auto kept = generated::nnapi_mean::let_kept_shape(site.frame()).items;
  for (int64_t i = 0; i < std::ssize(input); ++i) {
    int64_t target = 0;
    int64_t step = std::ssize(input);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      step /= shape[axis];
      target = target * kept[axis].value + i / step % kept[axis].value;
    }
    terms[target].push_back(input[i]);
  }
  Values means(terms.size());
  std::ranges::transform(terms, means.begin(), mean_with_float16_sum);
  site.set_reals("output", std::move(means));
}

// The running maximum started at FLT_MIN, which is positive.
void starts_at_smallest_positive(Site& site) {
  if (!is_float(site.operand("output").type)) return;
  Values values = site.reals("output");
  for (double& value : values) value = std::max<double>(value, FLT_MIN);
  site.set_reals("output", std::move(values));
}

}  // namespace

void add_pooling_faults(Faults& faults) {
  add(faults, "AX02", {"MAX_POOL_2D"}, one_stride_for_both_axes);
  add(faults, "PD01", {"AVERAGE_POOL_2D"}, padding_in_divisor);
  add(faults, "PD02", {"AVERAGE_POOL_2D"}, wrong_pad_in_divisor);
  add(faults, "PD03", {"MAX_POOL_2D"}, padding_in_maximum);
  add(faults, "CV03", {"L2_POOL_2D"}, root_of_sum);
  add(faults, "AC01", {"AVERAGE_POOL_2D"}, sum_of_16_bits);
  add(faults, "AC02", {"AVERAGE_POOL_2D"}, float16_window_sum);
  add(faults, "AC02", {"MEAN"}, float16_axis_sum);
  add(faults, "AC06", {"MAX_POOL_2D"}, starts_at_smallest_positive);
  // Channels that did not fill a last tile of 32 came out wrong.
  add_derived(faults, "TL02", {"MAX_POOL_2D"}, "tail.32");
}

}  // namespace nnconform::reported
