#include "kernels/fast/kernels.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace nnconform::fast {
namespace {

bool has_codes(const StoredOutput& output) { return !is_float(output.operand->type); }

const Routines& routines_for(const StoredOutput& output) {
  const LoopTable& set = best_instruction_set();
  return has_codes(output) ? set.codes : set.floats;
}

Source source_of(const StoredInput& input, Index stride) {
  return {input.data.data(), stride, input.operand->zero_point,
          info(input.operand->type).element == Element::Int8};
}

Sink sink_of(const StoredOutput& output) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  Sink sink = {.data = output.data,
               .lowest = activate(output.activation, -kInfinity),
               .highest = activate(output.activation, kInfinity)};
  if (has_codes(output)) {
    const Operand& operand = *output.operand;
    const Range codes = stored_range(operand.type);
    sink.zero_point = operand.zero_point;
    sink.lowest = std::max(std::round(sink.lowest / operand.scale), codes.lowest - sink.zero_point);
    sink.highest =
        std::min(std::round(sink.highest / operand.scale), codes.highest - sink.zero_point);
  }
  return sink;
}

// For each column, from a sum of `terms` products of codes to steps of the output. Nothing if a sum
// could overflow int32, or a float cannot hold the multiplier.
std::optional<std::vector<float>> multipliers_of(const Weighted& operands, Index terms) {
  const auto* bias = reinterpret_cast<const int32_t*>(operands.bias.data.data());
  const Operand& weights = *operands.weights.operand;
  const double ratio = double{operands.input.operand->scale} / operands.output.operand->scale;
  const Index room = std::numeric_limits<int32_t>::max() - terms * kLargestCodeProduct;
  std::vector<float> multipliers(operands.bias.shape.front());
  for (size_t i = 0; i < multipliers.size(); ++i) {
    const float scale = weights.channel_quant ? weights.channel_quant->scales[i] : weights.scale;
    multipliers[i] = static_cast<float>(ratio * scale);
    if (std::abs(Index{bias[i]}) > room || !std::isnormal(multipliers[i])) return std::nullopt;
  }
  return multipliers;
}

// Calls run(routines, sink) if sums of this many products can be computed.
template <class Run>
bool sum_products(const Weighted& operands, Index terms, Run run) {
  const auto multipliers =
      has_codes(operands.output) ? multipliers_of(operands, terms) : std::vector<float>();
  if (!multipliers) return false;
  Sink sink = sink_of(operands.output);
  sink.bias = operands.bias.data.data();
  sink.multipliers = *multipliers;
  run(routines_for(operands.output), sink);
  return true;
}

Index taps_of(const Window& window) { return window.down.taps * window.across.taps; }

// The pixels that a convolution may write out, padding included. Dilation can make them any number.
double padded_area(const Window& window) {
  return static_cast<double>(window.down.reach(window.down.results)) *
         static_cast<double>(window.across.reach(window.across.results));
}

bool has_modest_padding(const Window& window) {
  return padded_area(window) <= 16.0 * (window.down.size * window.across.size + taps_of(window));
}

// A depth multiplier repeats the channels of every pixel, even of those that no tap reads.
bool repeats_in_vain(const Window& window) {
  return window.out_channels > window.channels &&
         padded_area(window) > 16.0 * window.down.results * window.across.results * taps_of(window);
}

Index most_taps(const Bins& bins) {
  Index most = 0;
  for (Index bin = 0; bin + 1 < std::ssize(bins.starts); ++bin) {
    most = std::max<Index>(most, std::ssize(bins[bin]));
  }
  return most;
}

// One matrix of a factor, as [rows, depth]. `copy` holds it if it is not stored that way.
Source matrix_in_batch(const Factor& factor, Index batch, Index rows, Index depth,
                       std::vector<float>& copy) {
  const float* matrix =
      reinterpret_cast<const float*>(factor.tensor.data.data()) + batch * rows * depth;
  if (!factor.depth_first) return {matrix, depth};
  copy.resize(rows * depth);
  for (Index row = 0; row < rows; ++row) {
    for (Index k = 0; k < depth; ++k) copy[row * depth + k] = matrix[k * rows + row];
  }
  return {copy.data(), depth};
}

}  // namespace

bool multiply(const ProductShape& shape, const Weighted& operands) {
  return sum_products(operands, shape.depth, [&](const Routines& routines, const Sink& sink) {
    routines.multiply(shape, source_of(operands.input, shape.depth),
                      source_of(operands.weights, shape.depth), sink);
  });
}

bool multiply_batches(Index batches, const ProductShape& shape, const Factor& values,
                      const Factor& weights, const StoredOutput& output) {
  if (has_codes(output) || shape.depth == 0) return false;
  std::vector<float> values_copy;
  std::vector<float> weights_copy;
  Sink sink = sink_of(output);
  for (Index batch = 0; batch < batches; ++batch) {
    sink.data = output.data + batch * shape.rows * shape.columns * sizeof(float);
    routines_for(output).multiply(
        shape, matrix_in_batch(values, batch, shape.rows, shape.depth, values_copy),
        matrix_in_batch(weights, batch, shape.columns, shape.depth, weights_copy), sink);
  }
  return true;
}

bool convolve(const Window& window, Index groups, const Weighted& operands) {
  if (!has_modest_padding(window)) return false;
  const Index terms = taps_of(window) * (window.channels / groups);
  return sum_products(operands, terms, [&](const Routines& routines, const Sink& sink) {
    routines.convolve(window, groups, source_of(operands.input, window.channels),
                      source_of(operands.weights, terms), sink);
  });
}

bool depthwise(const Window& window, const Weighted& operands) {
  if (!has_modest_padding(window) || repeats_in_vain(window)) return false;
  if (has_codes(operands.output) && taps_of(window) > kExactCodeProducts) return false;
  return sum_products(operands, taps_of(window), [&](const Routines& routines, const Sink& sink) {
    routines.depthwise(window, source_of(operands.input, window.channels),
                       source_of(operands.weights, window.out_channels), sink);
  });
}

bool average(const Window& window, const StoredInput& input, const StoredOutput& output) {
  if (has_codes(output) && taps_of(window) > kExactCodes) return false;
  routines_for(output).average(window, source_of(input, window.channels), sink_of(output));
  return true;
}

bool maximum(const Window& window, const StoredInput& input, const StoredOutput& output) {
  return routines_for(output).maximum(window, source_of(input, window.channels), sink_of(output));
}

bool resample(const Grids& grids, const StoredInput& input, const StoredOutput& output) {
  Sink sink = sink_of(output);
  float multiplier = 1;
  if (has_codes(output)) {
    multiplier = input.operand->scale / output.operand->scale;
    sink.multipliers = {&multiplier, 1};
    // Weights are not whole, so each term rounds. That has to stay far below a step.
    const auto roundings =
        static_cast<double>(most_taps(grids.rows) * most_taps(grids.columns) + 3);
    if (roundings * 0x1p-24 * 255 * multiplier > 1.0 / 64) return false;
  }
  routines_for(output).resample(grids, source_of(input, grids.channels), sink);
  return true;
}

}  // namespace nnconform::fast
