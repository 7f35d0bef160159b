// The copies and conversions from which the shared translations are made.
#include <algorithm>
#include <numeric>

#include "drivers/engines/xnnpack/release.h"

namespace nnconform::engines::xnn {
namespace {

struct Rows {
  size_t count;
  size_t length;
  size_t input_stride;
  size_t output_stride;
};

void copy_rows(Operators& xnn, const Tensor& from, const Tensor& to, const Rows& rows) {
  if (rows.count == 0 || rows.length == 0) return;
  const auto add = [&](auto functions) {
    xnn.add(copy_call(functions, rows.count,
                      std::tuple(rows.length, rows.input_stride, rows.output_stride), from, to));
  };
  switch (from.format.element_size()) {
    case 1: return add(XNN_OPERATOR(copy_nc_x8));
    case 2: return add(XNN_OPERATOR(copy_nc_x16));
    default: return add(XNN_OPERATOR(copy_nc_x32));
  }
}

Tensor advanced(Tensor tensor, size_t elements) {
  tensor.offset += elements * tensor.format.element_size();
  return tensor;
}

// Moves the axes from `first` up to `last` behind all others. A channel shuffle does that, as a
// transposition of groups and channels, and every release has it.
Tensor moved_to_end(Operators& xnn, const Tensor& input, uint32_t first, uint32_t last) {
  Extents extents = input.extents;
  std::rotate(extents.begin() + first, extents.begin() + last, extents.end());
  const size_t groups = input.count(first, last);
  const size_t channels = input.count(last, input.rank());
  if (groups == 1 || channels == 1 || input.count() == 0) return input.reshaped(extents);
  Tensor output = xnn.allocate(input.format, extents);
  const bool bytes = input.format.element_size() == 1;
  xnn.add(
      plain_call(bytes ? XNN_OPERATOR(channel_shuffle_nc_x8) : XNN_OPERATOR(channel_shuffle_nc_x32),
                 std::tuple(groups, channels, groups * channels, groups * channels),
                 input.count(0, first), input, output));
  return output;
}

Tensor dequantized_per_channel(Operators& xnn, const Tensor& input) {
  Extents along_channels(input.rank(), 1);
  along_channels[input.format.channel_dim] = input.format.channel_scales.size();
  return in_float32(xnn, Arithmetic::Multiply, xnn.convert(input.viewed_as({kQS8, 1}), {}),
                    xnn.floats(input.format.channel_scales).reshaped(along_channels));
}

}  // namespace

Tensor Operators::copy(const Tensor& tensor) {
  Tensor output = allocate(tensor.format, tensor.extents);
  copy_rows(*this, tensor, output, {tensor.count(), 1, 1, 1});
  return output;
}

Tensor Operators::permute(const Tensor& tensor, const Axes& order) {
  // There is no channel shuffle of 16-bit elements.
  if (tensor.type() == kF16) return convert(permute(widen(tensor), order), tensor.format);
  Axes current(order.size());
  std::iota(current.begin(), current.end(), 0);
  Tensor result = tensor;
  // The leading axes that are in order stay. The others go to the end, neighbours together.
  for (auto next = std::ranges::is_sorted_until(order); next != order.end();) {
    const auto first = std::ranges::find(current, *next);
    const auto [last, rest] = std::mismatch(first, current.end(), next, order.end());
    result = moved_to_end(*this, result, first - current.begin(), last - current.begin());
    std::rotate(first, last, current.end());
    next = rest;
  }
  return result;
}

Tensor Operators::slice(const Tensor& tensor, uint32_t axis, uint32_t begin, uint32_t size) {
  Extents extents = tensor.extents;
  extents[axis] = size;
  Tensor output = allocate(tensor.format, extents);
  const size_t inner = tensor.count(axis + 1, tensor.rank());
  copy_rows(*this, advanced(tensor, begin * inner), output,
            {tensor.count(0, axis), size * inner, tensor.extents[axis] * inner, size * inner});
  return output;
}

Tensor Operators::concatenate(const std::vector<Tensor>& parts, uint32_t axis) {
  Tensor output = allocate(parts[0].format, plan::concatenated_extents(parts, axis));
  size_t start = 0;
  for (const Tensor& part : parts) {
    const size_t length = part.count(axis, part.rank());
    copy_rows(*this, part, advanced(output, start),
              {part.count(0, axis), length, length, output.count(axis, output.rank())});
    start += length;
  }
  return output;
}

Tensor Operators::pad(const Tensor& tensor, const plan::Padding& padding, uint32_t bits) {
  Extents extents = tensor.extents;
  for (size_t i = 0; i < extents.size(); ++i) extents[i] += padding.before[i] + padding.after[i];
  Tensor output = allocate(tensor.format, extents);
  if (output.count() == 0) return output;
  const auto add_pad = [&](auto functions) {
    add(plain_call(functions, filled(tensor.format, {1}, bits),
                   flattened(shape_of(tensor), sizes(padding.before), sizes(padding.after)), tensor,
                   output));
    return output;
  };
  switch (tensor.format.element_size()) {
    case 1: return add_pad(XNN_OPERATOR(constant_pad_nd_x8));
    case 2: return add_pad(XNN_OPERATOR(constant_pad_nd_x16));
    default: return add_pad(XNN_OPERATOR(constant_pad_nd_x32));
  }
}

Tensor Operators::convert_float32(const Tensor& tensor, const Format& format) {
  return tensor.format.is_per_channel() ? dequantized_per_channel(*this, tensor)
                                        : converted(*this, tensor, format);
}

}  // namespace nnconform::engines::xnn
