#include "drivers/seeded/variants/normalizations.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "drivers/seeded/variants/grid.h"
#include "generated/onnx/tables/log_softmax.h"
#include "generated/onnx/tables/mean_variance_normalization.h"
#include "generated/onnx/tables/softmax.h"

namespace nnconform::variants {
namespace {

using namespace generated;

// The elements that are normalized together.
using Lane = std::vector<float>;

struct Normalizer {
  // The values for an absent operand are ONNX's defaults.
  float scalar(std::string_view name, float otherwise = 0) const {
    return site.has(name) ? static_cast<float>(site.scalar(name)) : otherwise;
  }

  float sum(std::span<const float> values, bool squares = false) const {
    std::vector<Product> products;
    for (const float value : values) products.push_back({value, squares ? value : 1});
    return static_cast<float>(summation(products));
  }

  float sum_of_squares(std::span<const float> values) const { return sum(values, true); }

  void to_logits(Lane& lane) const {
    const float beta = scalar("beta", 1);
    const float peak = *std::max_element(lane.begin(), lane.end());
    for (float& x : lane) x = beta * (x - peak);
  }

  void softmax(Lane& lane) const {
    to_logits(lane);
    for (float& x : lane) x = std::exp(x);
    const float total = sum(lane);
    for (float& x : lane) x /= total;
  }

  void log_softmax(Lane& lane) const {
    to_logits(lane);
    Lane powers = lane;
    for (float& x : powers) x = std::exp(x);
    const float log_total = std::log(sum(powers));
    for (float& x : lane) x -= log_total;
  }

  void divide_by_norm(Lane& lane) const {
    Lane sizes = lane;
    for (float& x : sizes) x = std::abs(x);
    const float norm = whole(site, "p", 2) == 1 ? sum(sizes) : std::sqrt(sum_of_squares(lane));
    for (float& x : lane) x = norm == 0 ? 0 : x / norm;
  }

  void centre(Lane& lane) const {
    const float mean = sum(lane) / static_cast<float>(lane.size());
    for (float& x : lane) x -= mean;
  }

  float mean_square(const Lane& lane) const {
    return sum_of_squares(lane) / static_cast<float>(lane.size());
  }

  void divide_by_rms(Lane& lane) const {
    const float rms = std::sqrt(mean_square(lane) + scalar("epsilon", 1e-5F));
    for (float& x : lane) x /= rms;
  }

  void standardize(Lane& lane) const {
    centre(lane);
    divide_by_rms(lane);
  }

  void instance(Lane& lane) const {
    standardize(lane);
    for (float& x : lane) x = scalar("gamma") * x + scalar("beta");
  }

  void mean_variance(Lane& lane) const {
    centre(lane);
    const float epsilon = onnx_mean_variance_normalization::let_epsilon(site.frame()).value;
    const float deviation = std::sqrt(mean_square(lane)) + epsilon;
    for (float& x : lane) x /= deviation;
  }

  void local_response(Lane& lane) const {
    const Lane input = lane;
    const auto size = static_cast<size_t>(whole(site, "size", 2 * whole(site, "radius") + 1));
    const float alpha = scalar("alpha", 1e-4F) / scalar("size", 1);
    const float bias = scalar("bias", 1);
    const float beta = scalar("beta", 0.75);
    for (size_t i = 0; i < lane.size(); ++i) {
      const size_t first = i - std::min(i, (size - 1) / 2);
      const size_t end = std::min(i + size / 2 + 1, lane.size());
      const float squares = sum_of_squares(std::span(input).subspan(first, end - first));
      lane[i] *= std::pow(bias + alpha * squares, -beta);
    }
  }

  const Site& site;
  Summation summation;
};

using Lanes = std::vector<Extents>;

// Those along the axes from `first` up to `end`.
Lanes lanes_along(const Extents& shape, int64_t first, int64_t end) {
  Extents kept = shape;
  std::fill(kept.begin() + first, kept.begin() + end, 1);
  return lanes_of(shape, kept);
}

int64_t axis_of(const Site& site, const Extents& shape) {
  const int64_t given = whole(site, "axis", -1);
  return given < 0 ? given + std::ssize(shape) : given;
}

Lanes one_axis(const Site& site, const Extents& shape) {
  return lanes_along(shape, axis_of(site, shape), axis_of(site, shape) + 1);
}

Lanes last_axes(const Site& site, const Extents& shape) {
  return lanes_along(shape, axis_of(site, shape), std::ssize(shape));
}

template <int kFirst, int kEnd>
Lanes fixed_axes(const Site& /*site*/, const Extents& shape) {
  return lanes_along(shape, kFirst, kEnd);
}

template <auto kFirst, auto kEnd>
Lanes axes_of_spec(const Site& site, const Extents& shape) {
  return lanes_along(shape, kFirst(site.frame()).value, kEnd(site.frame()).value);
}

Lanes channel_groups(const Site& site, const Extents& shape) {
  const int64_t count = shape[0] * whole(site, "num_groups", shape[1]);
  return lanes_along({count, element_count(shape) / count}, 1, 2);
}

Lanes named_axes(const Site& site, const Extents& shape) {
  Extents kept = shape;
  for (const int64_t axis : listed(onnx_mean_variance_normalization::let_reduced(site.frame())))
    kept[axis] = 1;
  return lanes_of(shape, kept);
}

// How ONNX's `scale` and `bias` are spread over the result, where the op has such tensors.
enum class Factors : uint8_t { None, Broadcast, ByChannel };

Values spread(const Site& site, const Read& read, std::string_view name, Factors factors) {
  const Extents shape = site.shape("x");
  if (factors == Factors::Broadcast) return broadcast_to(site, read, name, shape);
  const Values own = read(name);
  Values values(element_count(shape));
  const size_t run = values.size() / shape[0] / own.size();
  for (size_t i = 0; i < values.size(); ++i) values[i] = own[i / run % own.size()];
  return values;
}

void scale_and_shift(const Site& site, const Read& read, Factors factors, Values& values) {
  const Values scale = spread(site, read, "scale", factors);
  const Values bias = site.has("bias") ? spread(site, read, "bias", factors) : Values(scale.size());
  for (size_t i = 0; i < values.size(); ++i)
    values[i] = to_single(to_single(values[i] * scale[i]) + bias[i]);
}

struct Normalization {
  void (Normalizer::*formula)(Lane&) const;
  Lanes (*lanes)(const Site&, const Extents& shape) = one_axis;
  Factors factors = Factors::None;
};

}  // namespace

void compute_normalization(Site& site, const Read& read, Summation summation) {
  static const std::map<std::string_view, Normalization> by_op = {
      {"SOFTMAX", {&Normalizer::softmax}},
      {"LOG_SOFTMAX", {&Normalizer::log_softmax}},
      {"L2_NORMALIZATION", {&Normalizer::divide_by_norm}},
      {"INSTANCE_NORMALIZATION", {&Normalizer::instance, fixed_axes<1, 3>}},
      {"LOCAL_RESPONSE_NORMALIZATION", {&Normalizer::local_response}},

      {"Softmax",
       {&Normalizer::softmax,
        axes_of_spec<onnx_softmax::let_first_axis, onnx_softmax::let_end_axis>}},
      {"LogSoftmax",
       {&Normalizer::log_softmax,
        axes_of_spec<onnx_log_softmax::let_first_axis, onnx_log_softmax::let_end_axis>}},
      {"LpNormalization", {&Normalizer::divide_by_norm}},
      {"LRN", {&Normalizer::local_response, fixed_axes<1, 2>}},
      {"InstanceNormalization", {&Normalizer::standardize, channel_groups, Factors::ByChannel}},
      {"GroupNormalization", {&Normalizer::standardize, channel_groups, Factors::ByChannel}},
      {"LayerNormalization", {&Normalizer::standardize, last_axes, Factors::Broadcast}},
      {"RMSNormalization", {&Normalizer::divide_by_rms, last_axes, Factors::Broadcast}},
      {"MeanVarianceNormalization", {&Normalizer::mean_variance, named_axes}},
  };
  const auto found = by_op.find(site.frame().table().name);
  if (found == by_op.end()) return;
  const auto& [formula, lanes, factors] = found->second;
  Values values = read(site.input());
  for (const Extents& positions : lanes(site, site.shape(site.input()))) {
    Lane lane;
    for (const int64_t position : positions) lane.push_back(static_cast<float>(values[position]));
    std::invoke(formula, Normalizer{site, summation}, lane);
    for (size_t i = 0; i < lane.size(); ++i) values[positions[i]] = lane[i];
  }
  if (factors != Factors::None) scale_and_shift(site, read, factors, values);
  set_output(site, std::move(values));
}

}  // namespace nnconform::variants
