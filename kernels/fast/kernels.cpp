#include "kernels/fast/kernels.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "kernels/fast/sums.h"

namespace nnconform::fast {
namespace {

bool has_codes(const StoredOutput& output) { return !is_float(output.operand->type); }

const PixelRoutines& routines_for(const StoredOutput& output) {
  return has_codes(output) ? routines().codes : routines().floats;
}

Sink sink_of(const StoredOutput& output) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const Operand& operand = *output.operand;
  double lowest = activate(output.activation, -kInfinity);
  double highest = activate(output.activation, kInfinity);
  if (has_codes(output)) {
    const Range codes = stored_range(operand.type);
    lowest = std::max(std::round(lowest / operand.scale), codes.lowest - operand.zero_point);
    highest = std::min(std::round(highest / operand.scale), codes.highest - operand.zero_point);
  }
  return {.data = output.data,
          .lowest = static_cast<float>(lowest),
          .highest = static_cast<float>(highest),
          .zero_point = operand.zero_point};
}

// The loops round halves to even. The next float up sends them away from zero.
float rounding_away(double multiplier) { return static_cast<float>(multiplier) * (1 + 0x1p-23F); }

// Calls sum(sink), unless a float cannot hold a multiplier: what takes a column's sums of products
// of codes to steps of the output.
template <class Sum>
bool with_sink(const Weighted& operands, Index columns, Sum sum) {
  Sink sink = sink_of(operands.output);
  sink.bias = operands.bias.data.data();
  if (!has_codes(operands.output)) return sum(sink);
  const Operand& weights = *operands.weights.operand;
  const double ratio = double{operands.input.operand->scale} / operands.output.operand->scale;
  std::vector<float> multipliers =
      weights.channel_quant ? weights.channel_quant->scales : std::vector{weights.scale};
  for (float& multiplier : multipliers) {
    multiplier = rounding_away(ratio * multiplier);
    if (!std::isnormal(multiplier)) return false;
  }
  multipliers.resize(columns, multipliers.front());
  sink.multipliers = multipliers;
  return sum(sink);
}

// Stored as [columns, taps, channels].
Filters dense_filters(const StoredInput& tensor, Index columns, Index taps, Index channels,
                      Index groups) {
  return filters_of(
      tensor,
      {tensor.data.data(), {columns, taps * channels}, {taps, channels}, {channels, 1}, groups});
}

// Stored as [taps, columns].
Filters depthwise_filters(const StoredInput& tensor, Index columns, Index taps, Index groups) {
  return filters_of(tensor, {tensor.data.data(), {columns, 1}, {taps, columns}, {1, 0}, groups});
}

bool convolve_with(const Window& window, const Filters& filters, const Weighted& operands) {
  return with_sink(operands, window.out_channels, [&](const Sink& sink) {
    return sum_windows(window, source_of(operands.input), filters, sink);
  });
}

// Others, such as float16, never reach a loop.
bool is_packable(const StoredInput& weights) {
  return weights.packed != nullptr &&
         (weights.operand->type == OperandType::TensorFloat32 ||
          (!is_float(weights.operand->type) && info(weights.operand->type).bytes == 1));
}

Index most_taps(const Bins& bins) {
  Index most = 0;
  for (Index bin = 0; bin + 1 < std::ssize(bins.starts); ++bin) {
    most = std::max<Index>(most, std::ssize(bins[bin]));
  }
  return most;
}

}  // namespace

bool multiply(const ProductShape& shape, const Weighted& operands) {
  return with_sink(operands, shape.columns, [&](const Sink& sink) {
    return sum_rows(shape.rows, source_of(operands.input),
                    dense_filters(operands.weights, shape.columns, 1, shape.depth, 1), sink);
  });
}

bool multiply_batches(Index batches, const ProductShape& shape, const Factor& values,
                      const Factor& weights, const StoredOutput& output) {
  const StoredInput no_bias;
  return with_sink(
      {values.tensor, weights.tensor, no_bias, output}, shape.columns,
      [&](const Sink& sink) { return sum_batches(batches, shape, values, weights, sink); });
}

bool convolve(const Window& window, Index groups, const Weighted& operands) {
  return convolve_with(window,
                       dense_filters(operands.weights, window.out_channels, window.taps(),
                                     window.channels / groups, groups),
                       operands);
}

bool depthwise(const Window& window, const Weighted& operands) {
  return convolve_with(
      window,
      depthwise_filters(operands.weights, window.out_channels, window.taps(), window.channels),
      operands);
}

bool average(const Window& window, const StoredInput& input, const StoredOutput& output) {
  if (has_codes(output) && window.taps() > kMostCodesInMean) return false;
  routines_for(output).average(window, source_of(input), sink_of(output));
  return true;
}

bool maximum(const Window& window, const StoredInput& input, const StoredOutput& output) {
  return routines_for(output).maximum(window, source_of(input), sink_of(output));
}

bool resample(const Grids& grids, const StoredInput& input, const StoredOutput& output) {
  Sink sink = sink_of(output);
  float multiplier = 1;
  if (has_codes(output)) {
    multiplier = rounding_away(double{input.operand->scale} / output.operand->scale);
    sink.multipliers = {&multiplier, 1};
    // Weights are not whole, so each term rounds. That has to stay far below a step.
    const auto roundings =
        static_cast<double>(most_taps(grids.rows) * most_taps(grids.columns) + 3);
    if (roundings * 0x1p-24 * 255 * multiplier > 1.0 / 64) return false;
  }
  routines_for(output).resample(grids, source_of(input), sink);
  return true;
}

void pack_filters(const StoredInput& weights, Index groups) {
  if (!is_packable(weights) || weights.shape.size() < 2) return;
  const Index columns = weights.shape.front();
  const Index channels = weights.shape.back();
  const Index taps = element_count(weights.shape) / (columns * channels);
  pack_ahead(dense_filters(weights, columns, taps, channels, groups));
}

void pack_depthwise_filter(const StoredInput& weights) {
  if (!is_packable(weights) || weights.shape.empty()) return;
  const Index columns = weights.shape.back();
  pack_ahead(depthwise_filters(weights, columns, element_count(weights.shape) / columns, columns));
}

void pack_factor(const Factor& weights) {
  const StoredInput& tensor = weights.tensor;
  if (!is_packable(tensor) || tensor.shape.size() < 2) return;
  const Index last = tensor.shape.back();
  const Index other = tensor.shape.end()[-2];
  pack_ahead(weights.depth_first ? filters_of(weights, 0, last, other)
                                 : filters_of(weights, 0, other, last));
}

}  // namespace nnconform::fast
