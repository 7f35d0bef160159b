#include "kernels/fast/sums.h"

#include <algorithm>
#include <cmath>

#include "kernels/packed_weights.h"
#include "kernels/transposition.h"
#include "kernels/vectors/instruction_set.h"

namespace nnconform::fast {
namespace {

enum class Arrangement : uint8_t { Panels, ByTaps };

const PixelRoutines& routines_for(const Weights& weights) {
  return weights.has_codes() ? routines().codes : routines().floats;
}

// As [taps, columns] of floats.
Panels pack_by_taps(const Weights& weights) {
  Panels panels = {
      Scratch<std::byte>(weights.taps.size * weights.columns.size * Index{sizeof(float)})};
  auto* to = reinterpret_cast<float*>(panels.bytes.at(0));
  for (Index tap = 0; tap < weights.taps.size; ++tap) {
    for (Index column = 0; column < weights.columns.size; ++column) {
      const Index at = weights.offset(column, tap, 0);
      *to++ = weights.has_codes()
                  ? static_cast<float>(weights.code(at) - weights.zero_point(column))
                  : static_cast<const float*>(weights.data)[at];
    }
  }
  return panels;
}

std::shared_ptr<const Panels> arranged(const Filters& filters, Arrangement arrangement) {
  const Weights& weights = filters.weights;
  const bool by_taps = arrangement == Arrangement::ByTaps;
  const auto pack = [&] {
    return std::make_shared<const Panels>(by_taps ? pack_by_taps(weights)
                                                  : routines_for(weights).pack(weights));
  };
  if (filters.packed == nullptr) return pack();
  PackedConstant::Key key = {static_cast<Index>(instruction_set()), by_taps ? 0 : weights.groups};
  for (const Weights::Axis& axis : {weights.columns, weights.taps, weights.channels}) {
    key.insert(key.end(), {axis.size, axis.size > 1 ? axis.stride : 0});
  }
  key.insert(key.end(), weights.zero_points.begin(), weights.zero_points.end());
  return std::static_pointer_cast<const Panels>(filters.packed->get(key, pack));
}

bool is_depthwise(const Weights& weights) {
  return weights.channels.size == 1 && weights.groups > 1 &&
         (!weights.has_codes() || weights.taps.size <= kMostDepthwiseTaps);
}

// A depth multiplier repeats the channels of every pixel, even of those that no tap reads.
bool repeats_in_vain(const Window& window) {
  return window.out_channels > window.channels && window.pixels() / 16 > window.results();
}

template <class Stored>
void repeat_and_filter(Window window, Source image, const float* filter, const Sink& sink) {
  const Index copies = window.out_channels / window.channels;
  const Index count = copies == 1 ? 0 : window.images * window.pixels() * window.channels;
  const Scratch<Stored> repeated(count * copies);
  for (Index i = 0; i < count; ++i) {
    std::fill_n(repeated.at(i * copies), copies, static_cast<const Stored*>(image.data)[i]);
  }
  if (copies > 1) image.data = repeated.at(0);
  window.channels = window.out_channels;
  (sizeof(Stored) == 1 ? routines().codes : routines().floats)
      .depthwise(window, image, filter, sink);
}

bool is_byte(const Operand& operand) {
  return is_integer(operand.type) && element_of(operand.type).bits == 8;
}

std::vector<double> values_of(const StoredInput& input) {
  return input.operand == nullptr ? std::vector{0.0} : unpack(input.operand->type, input.data);
}

bool is_one_or_a_row(const StoredInput& input, Index columns) {
  const Index count = element_count(input.shape);
  return count == 1 || (count == columns && input.shape.back() == columns);
}

}  // namespace

Source source_of(const StoredInput& input, Index offset) {
  const Operand& operand = *input.operand;
  return {input.data.data() + offset * info(operand.type).bytes, operand.zero_point,
          is_signed(operand)};
}

Filters filters_of(const StoredInput& tensor, Weights layout) {
  if (!is_float(tensor.operand->type)) layout.zero_points = {tensor.operand->zero_point};
  layout.is_signed = is_signed(*tensor.operand);
  const bool is_whole = element_count(tensor.shape) == layout.columns.size * layout.terms();
  return {std::move(layout), is_whole ? tensor.packed : nullptr};
}

Filters filters_of(const Factor& factor, Index batch, Index columns, Index depth) {
  return filters_of(factor.tensor, {.data = source_of(factor.tensor, batch * columns * depth).data,
                                    .columns = {columns, factor.depth_first ? 1 : depth},
                                    .taps = {1, 0},
                                    .channels = {depth, factor.depth_first ? columns : 1}});
}

std::optional<Filters> filters_of(const Codes& codes, Weights layout) {
  if (!is_byte(*codes.tensor.operand) || !is_one_or_a_row(codes.zero_point, layout.columns.size)) {
    return std::nullopt;
  }
  const std::vector<double> zero_points = values_of(codes.zero_point);
  layout.zero_points.assign(zero_points.begin(), zero_points.end());
  layout.is_signed = is_signed(*codes.tensor.operand);
  const bool stays = codes.zero_point.operand == nullptr || codes.zero_point.packed != nullptr;
  return Filters{std::move(layout), stays ? codes.tensor.packed : nullptr};
}

void pack_ahead(const Filters& filters) {
  // The rule on the groups may have had to wait for the input's shape.
  const Weights& weights = filters.weights;
  if (filters.packed == nullptr || weights.groups < 1 || weights.columns.size % weights.groups != 0)
    return;
  arranged(filters, is_depthwise(weights) ? Arrangement::ByTaps : Arrangement::Panels);
}

double padded_area(const Window& window) {
  return static_cast<double>(window.down.reach(window.down.results)) *
         static_cast<double>(window.across.reach(window.across.results));
}

bool has_modest_padding(const Window& window) {
  return window.down.padding >= 0 && window.across.padding >= 0 &&
         padded_area(window) <= 16.0 * (window.pixels() + window.taps());
}

bool sum_windows(const Window& window, const Source& image, const Filters& filters,
                 const Sink& sink) {
  const Weights& weights = filters.weights;
  if (weights.terms() == 0 || window.pixels() == 0 || !has_modest_padding(window)) return false;
  bool by_taps = is_depthwise(weights) && !repeats_in_vain(window);
  if (weights.has_codes()) {
    const Index bias = routines().largest_bias(sink, weights.columns.size);
    if (bias + weights.terms() * kLargestCodeProduct > std::numeric_limits<int32_t>::max())
      return false;
    by_taps = by_taps && bias <= kLargestDepthwiseBias && !sink.multipliers.empty();
  }
  const auto panels = arranged(filters, by_taps ? Arrangement::ByTaps : Arrangement::Panels);
  if (by_taps) {
    (weights.has_codes()
         ? repeat_and_filter<uint8_t>
         : repeat_and_filter<float>)(window, image,
                                     reinterpret_cast<const float*>(panels->bytes.at(0)), sink);
  } else {
    routines_for(weights).convolve(window, weights.groups, image, *panels, sink);
  }
  return true;
}

bool sum_rows(Index rows, const Source& values, const Filters& filters, const Sink& sink) {
  const Weights& weights = filters.weights;
  if (weights.terms() > 0 && filters.packed == nullptr && !weights.has_codes()) {
    routines().multiply(rows, static_cast<const float*>(values.data), weights, sink);
    return true;
  }
  // A product is a 1x1 convolution of an image that is one pixel wide.
  return sum_windows({1, {rows, rows, 1}, {1, 1, 1}, weights.terms(), weights.columns.size}, values,
                     filters, sink);
}

bool sum_batches(Index batches, const ProductShape& shape, const Factor& values,
                 const Factor& weights, Sink sink) {
  const auto [rows, columns, depth] = shape;
  if (depth == 0) return false;
  StoredInput left = values.tensor;
  const size_t bytes = info(left.operand->type).bytes;
  const Scratch<std::byte> transposed(values.depth_first ? std::ssize(left.data) : 0);
  if (values.depth_first) {
    transpose_stored(bytes, left.data, depth, rows, transposed.at(0));
    left.data = {transposed.at(0), left.data.size()};
  }
  const bool shared = element_count(weights.tensor.shape) == columns * depth;
  for (Index batch = 0; batch < (shared ? 1 : batches); ++batch) {
    if (!sum_rows(shared ? batches * rows : rows, source_of(left, batch * rows * depth),
                  filters_of(weights, batch, columns, depth), sink)) {
      return false;
    }
    sink.data = static_cast<std::byte*>(sink.data) + rows * columns * bytes;
  }
  return true;
}

CodeOperands::CodeOperands(const CodeProduct& product, Index columns) {
  const Codes& input = product.input;
  if (!is_byte(*input.tensor.operand) || element_count(input.zero_point.shape) != 1) return;
  source_.zero_point = static_cast<int32_t>(values_of(input.zero_point).front());
  source_.is_signed = is_signed(*input.tensor.operand);
  suit_ = product.requantization == nullptr ||
          (is_byte(*product.output.operand) &&
           requantize(*product.requantization, product.output.operand->type, columns));
}

bool CodeOperands::requantize(const Requantization& scales, OperandType type, Index columns) {
  if (element_count(scales.input_scale.shape) != 1 ||
      !is_one_or_a_row(scales.weight_scale, columns)) {
    return false;
  }
  const double ratio =
      values_of(scales.input_scale).front() / values_of(scales.output_scale).front();
  for (const double scale : values_of(scales.weight_scale)) {
    multipliers_.push_back(static_cast<float>(ratio * scale));
    if (!std::isnormal(multipliers_.back())) return false;
  }
  multipliers_.resize(columns, multipliers_.front());
  const double zero_point = values_of(scales.output_zero_point).front();
  sink_ = {.bias = scales.bias != nullptr ? scales.bias->data.data() : nullptr,
           .multipliers = multipliers_,
           .lowest = static_cast<float>(stored_range(type).lowest - zero_point),
           .highest = static_cast<float>(stored_range(type).highest - zero_point),
           .zero_point = static_cast<int32_t>(zero_point)};
  return true;
}

}  // namespace nnconform::fast
