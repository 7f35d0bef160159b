#include "kernels/fast/channels_first.h"

#include "kernels/fast/sums.h"
#include "kernels/transposition.h"

namespace nnconform::fast {
namespace {

// No filter bounds the taps of a pool.
bool suits_a_pool(const Window& window) {
  return has_modest_padding(window) && padded_area(window) <= 16.0 * (window.pixels() + 64);
}

// For each result along an axis, how many of its taps count in an average.
std::vector<float> counted_taps(const Slide& slide, bool counts_padding) {
  const Index first = counts_padding ? -slide.padding : 0;
  const Index end = slide.size + (counts_padding ? slide.counted_after : 0);
  std::vector<float> counts(slide.results);
  for (Index result = 0; result < slide.results; ++result) {
    Index count = 0;
    for (Index tap = 0; tap < slide.taps; ++tap) {
      const Index cell = result * slide.stride + tap * slide.dilation - slide.padding;
      count += cell >= first && cell < end ? 1 : 0;
    }
    counts[result] = static_cast<float>(count);
  }
  return counts;
}

bool covers_cells_side_by_side(const Slide& slide) {
  return slide.dilation == 1 && slide.padding < slide.taps &&
         (slide.results - 1) * slide.stride - slide.padding < slide.size;
}

// The loops for codes take several channels of a pixel at once. Calls run(image, results) in NHWC.
template <class Run>
bool with_channels_last(const Window& window, const StoredInput& input, const StoredOutput& output,
                        Run run) {
  const Index bytes = byte_size(output.operand->type, output.shape);
  const Scratch<std::byte> image(std::ssize(input.data));
  const Scratch<std::byte> results(bytes);
  transpose_stored(1, input.data, window.channels, window.pixels(), image.at(0));
  if (!run(image.at(0), results.at(0))) return false;
  transpose_stored(info(output.operand->type).bytes, ByteSpan(results.at(0), bytes),
                   window.results(), window.out_channels, output.data);
  return true;
}

// Stored as [columns, channels, *taps].
std::optional<Filters> code_filters(const Codes& filters, Index groups) {
  const Extents& shape = filters.tensor.shape;
  const Index taps = element_count(std::span(shape).subspan(2));
  return filters_of(filters, {filters.tensor.data.data(),
                              {shape[0], shape[1] * taps},
                              {taps, 1},
                              {shape[1], taps},
                              groups});
}

}  // namespace

bool convolve_planes(const Window& window, Index groups, const Weighted& operands) {
  if (operands.weights.data.empty() || !has_modest_padding(window)) return false;
  routines().planes.convolve(window, groups, floats_of(operands.input), floats_of(operands.weights),
                             floats_of(operands.bias),
                             reinterpret_cast<float*>(operands.output.data));
  return true;
}

bool convolve_transposed(const Window& window, Index groups, const Weighted& operands) {
  if (operands.weights.data.empty()) return false;
  routines().planes.convolve_transposed(window, groups, floats_of(operands.input),
                                        floats_of(operands.weights), floats_of(operands.bias),
                                        reinterpret_cast<float*>(operands.output.data));
  return true;
}

bool average_of_planes(const Window& window, bool counts_padding, const StoredInput& input,
                       const StoredOutput& output) {
  if (!suits_a_pool(window)) return false;
  const std::vector<float> widths = counted_taps(window.across, counts_padding);
  std::vector<float> divisors;
  divisors.reserve(window.results());
  for (const float height : counted_taps(window.down, counts_padding)) {
    for (const float width : widths) divisors.push_back(height * width);
  }
  routines().planes.average(window, floats_of(input), divisors.data(),
                            reinterpret_cast<float*>(output.data));
  return true;
}

bool maximum_of_planes(const Window& window, const StoredInput& input, const StoredOutput& output) {
  const OperandType type = output.operand->type;
  if (!suits_a_pool(window)) return false;
  if (type == OperandType::TensorFloat32) {
    return routines().planes.maximum(window, floats_of(input),
                                     reinterpret_cast<float*>(output.data));
  }
  if (is_float(type) || !covers_cells_side_by_side(window.down) ||
      !covers_cells_side_by_side(window.across)) {
    return false;
  }
  return with_channels_last(window, input, output, [&](const void* image, void* results) {
    return routines().codes.maximum(window, {image, 0, is_signed(*input.operand)},
                                    {.data = results,
                                     .lowest = static_cast<float>(stored_range(type).lowest),
                                     .highest = static_cast<float>(stored_range(type).highest)});
  });
}

bool convolve_codes(const Window& window, Index groups, const CodeProduct& product) {
  const std::optional<Filters> filters = code_filters(product.weights, groups);
  const CodeOperands operands(product, window.out_channels);
  if (!filters || !operands.suit_the_loops()) return false;
  return with_channels_last(
      window, product.input.tensor, product.output, [&](const void* image, void* results) {
        return sum_windows(window, operands.source(image), *filters, operands.sink(results));
      });
}

void pack_code_filters(const Codes& filters, Index groups) {
  if (filters.tensor.packed == nullptr || filters.tensor.shape.size() < 3 ||
      filters.tensor.shape.size() > 4)
    return;
  if (const std::optional<Filters> found = code_filters(filters, groups)) pack_ahead(*found);
}

}  // namespace nnconform::fast
