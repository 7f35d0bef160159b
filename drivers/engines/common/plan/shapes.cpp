#include "drivers/engines/common/plan/shapes.h"

#include <algorithm>

namespace nnconform::engines::plan {
namespace {

uint32_t windowed_extent(int64_t extent, const WindowAxis& axis) {
  const int64_t span = int64_t{axis.dilation} * (axis.size - 1) + 1;
  return (extent + axis.pad_before + axis.pad_after - span) / axis.stride + 1;
}

uint32_t transposed_extent(int64_t extent, const WindowAxis& axis) {
  return (extent - 1) * axis.stride + axis.size - axis.pad_before - axis.pad_after;
}

uint32_t scaled_extent(uint32_t extent, float factor) {
  return static_cast<uint32_t>(static_cast<float>(extent) * factor);
}

// Returns how many cells of input the axis needs at its end.
uint32_t trade_padding_for_cells(WindowAxis& axis) {
  const int32_t cells = std::max(-axis.pad_after, 0) / axis.stride;
  axis.pad_after += cells * axis.stride;
  return cells;
}

}  // namespace

Extents broadcast_extents(const Tensor& first, const Tensor& second) {
  const uint32_t rank = std::max(first.rank(), second.rank());
  Extents extents = first.with_rank(rank).extents;
  const Extents other = second.with_rank(rank).extents;
  for (uint32_t axis = 0; axis < rank; ++axis) {
    if (extents[axis] == 1) extents[axis] = other[axis];
  }
  return extents;
}

Extents permuted_extents(const Extents& extents, const Axes& order) {
  Extents permuted(order.size());
  std::ranges::transform(order, permuted.begin(), [&](uint32_t axis) { return extents[axis]; });
  return permuted;
}

Extents concatenated_extents(const std::vector<Tensor>& parts, uint32_t axis) {
  Extents extents = parts[0].extents;
  for (const Tensor& part : std::span(parts).subspan(1)) extents[axis] += part.extents[axis];
  return extents;
}

Extents windowed_extents(Extents image, const Window& window, uint32_t channels) {
  const ImageAxes axes = image_axes(window.nchw);
  image[axes.height] = windowed_extent(image[axes.height], window.height);
  image[axes.width] = windowed_extent(image[axes.width], window.width);
  image[axes.channels] = channels;
  return image;
}

Extents transposed_extents(Extents image, const Window& window, uint32_t channels) {
  const ImageAxes axes = image_axes(window.nchw);
  image[axes.height] = transposed_extent(image[axes.height], window.height);
  image[axes.width] = transposed_extent(image[axes.width], window.width);
  image[axes.channels] = channels;
  return image;
}

Extents resized_extents(const Operation& op) {
  Extents image = op.input("input").extents();
  const ImageAxes axes = image_axes(op.flag("nchw"));
  if (op.form() == "sizes") {
    image[axes.width] = op.integer("out_width");
    image[axes.height] = op.integer("out_height");
  } else {
    image[axes.width] = scaled_extent(image[axes.width], op.real("width_factor"));
    image[axes.height] = scaled_extent(image[axes.height], op.real("height_factor"));
  }
  return image;
}

Reduction read_reduction(const Operation& op) {
  std::set<uint32_t> axes;
  for (const int32_t axis : op.input("axes").as_ints()) axes.insert(op.input("input").wrap(axis));
  const Operand keep_dims = op.input("keep_dims");
  const bool keeps = keep_dims.type() == NNC_INT32 ? keep_dims.as_int() > 0 : keep_dims.as_bool();

  Reduction reduction{.axes = {axes.begin(), axes.end()}, .kept = op.input("input").extents()};
  for (uint32_t axis = 0; axis < reduction.kept.size(); ++axis) {
    if (axes.contains(axis)) reduction.kept[axis] = 1;
    if (keeps || !axes.contains(axis)) reduction.result.push_back(reduction.kept[axis]);
  }
  if (reduction.result.empty()) reduction.result.push_back(1);
  return reduction;
}

Tensor to_nhwc(Builder& builder, const Tensor& image, bool nchw) {
  return nchw ? builder.permute(image, {0, 2, 3, 1}) : image;
}

Tensor from_nhwc(Builder& builder, const Tensor& image, bool nchw) {
  return nchw ? builder.permute(image, {0, 3, 1, 2}) : image;
}

Tensor lengthen_for_transposed(Builder& builder, const Tensor& image, Window& window) {
  const ImageAxes axes = image_axes(window.nchw);
  Padding padding{Extents(4), Extents(4)};
  padding.after[axes.height] = trade_padding_for_cells(window.height);
  padding.after[axes.width] = trade_padding_for_cells(window.width);
  if (padding.after == padding.before) return image;
  return builder.pad(image, padding, image.format.zero_point);
}

}  // namespace nnconform::engines::plan
