// The copies and conversions from which the shared translations are made.
#include <algorithm>
#include <numeric>

#include "drivers/engines/xnnpack/operators.h"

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
  const auto add = [&](auto* make, auto* set_up) {
    xnn.add(create(make, rows.length, rows.input_stride, rows.output_stride, kNoFlags),
            setup(set_up, rows.count, from, to));
  };
  switch (from.format.element_size()) {
    case 1: return add(xnn_create_copy_nc_x8, xnn_setup_copy_nc_x8);
    case 2: return add(xnn_create_copy_nc_x16, xnn_setup_copy_nc_x16);
    default: return add(xnn_create_copy_nc_x32, xnn_setup_copy_nc_x32);
  }
}

Tensor advanced(Tensor tensor, size_t elements) {
  tensor.offset += elements * tensor.format.element_size();
  return tensor;
}

// Moves the axes from `first` up to `last` behind all others. This version has no transposition,
// but a channel shuffle is one, of groups and channels.
Tensor moved_to_end(Operators& xnn, const Tensor& input, uint32_t first, uint32_t last) {
  Extents extents = input.extents;
  std::rotate(extents.begin() + first, extents.begin() + last, extents.end());
  const size_t groups = input.count(first, last);
  const size_t channels = input.count(last, input.rank());
  if (groups == 1 || channels == 1 || input.count() == 0) return input.reshaped(extents);
  Tensor output = xnn.allocate(input.format, extents);
  const bool bytes = input.format.element_size() == 1;
  xnn.add(create(bytes ? xnn_create_channel_shuffle_nc_x8 : xnn_create_channel_shuffle_nc_x32,
                 groups, channels, groups * channels, groups * channels, kNoFlags),
          setup(bytes ? xnn_setup_channel_shuffle_nc_x8 : xnn_setup_channel_shuffle_nc_x32,
                input.count(0, first), input, output));
  return output;
}

Tensor dequantized_per_channel(Operators& xnn, const Tensor& input) {
  Extents along_channels(input.rank(), 1);
  along_channels[input.format.channel_dim] = input.format.channel_scales.size();
  return multiplied(xnn, xnn.convert(input.viewed_as({kQS8, 1}), {}),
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
  const auto add_pad = [&](auto* make, auto* set_up) {
    add(create(make, filled(tensor.format, {1}, bits), kNoFlags),
        setup(set_up, extents.size(), sizes(tensor.extents), sizes(padding.before),
              sizes(padding.after), tensor, output));
    return output;
  };
  switch (tensor.format.element_size()) {
    case 1: return add_pad(xnn_create_constant_pad_nd_x8, xnn_setup_constant_pad_nd_x8);
    case 2: return add_pad(xnn_create_constant_pad_nd_x16, xnn_setup_constant_pad_nd_x16);
    default: return add_pad(xnn_create_constant_pad_nd_x32, xnn_setup_constant_pad_nd_x32);
  }
}

Tensor Operators::convert_float32(const Tensor& tensor, const Format& format) {
  if (tensor.format.is_per_channel()) return dequantized_per_channel(*this, tensor);
  Tensor output = allocate(format, tensor.extents);
  const auto by = [&](auto* make, auto* set_up, const auto&... parameters) {
    add(create(make, dense(1), parameters..., kNoFlags),
        setup(set_up, tensor.count(), tensor, output));
    return output;
  };
  const Format& narrow = tensor.type() == kF32 ? format : tensor.format;
  const std::tuple scaling(narrow.scale, narrow.zero_point);
  switch (tensor.type()) {
    case kF16: return by(xnn_create_convert_nc_f16_f32, xnn_setup_convert_nc_f16_f32);
    case kQU8: return by(xnn_create_convert_nc_qu8_f32, xnn_setup_convert_nc_qu8_f32, scaling);
    case NNC_TENSOR_QUANT8_SYMM:
    case kQS8: return by(xnn_create_convert_nc_qs8_f32, xnn_setup_convert_nc_qs8_f32, scaling);
    default: break;
  }
  switch (format.type) {
    case kF16: return by(xnn_create_convert_nc_f32_f16, xnn_setup_convert_nc_f32_f16);
    case kQU8:
      return by(xnn_create_convert_nc_f32_qu8, xnn_setup_convert_nc_f32_qu8, scaling,
                no_bounds(output));
    case kQS8:
      return by(xnn_create_convert_nc_f32_qs8, xnn_setup_convert_nc_f32_qs8, scaling,
                no_bounds(output));
    default: throw Unsupported("XNNPACK computes only with floats and 8-bit codes");
  }
}

}  // namespace nnconform::engines::xnn
