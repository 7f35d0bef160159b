#include "drivers/engines/common/window.h"

#include <algorithm>

namespace nnconform::engines {
namespace {

constexpr int32_t kSamePadding = 1;

// The padding that makes `extent` cells give ceil(extent / stride). It can be negative.
int32_t same_total(const WindowAxis& axis, int64_t extent) {
  const int64_t steps = (extent + axis.stride - 1) / axis.stride;
  const int64_t span = int64_t{axis.dilation} * (axis.size - 1) + 1;
  return static_cast<int32_t>((steps - 1) * axis.stride + span - extent);
}

void share_padding(WindowAxis& axis, int32_t total) {
  axis.pad_before = std::max(total, 0) / 2;
  axis.pad_after = total - axis.pad_before;
}

bool pads_same(const Operation& op) {
  return op.form() == "implicit" && op.integer("padding") == kSamePadding;
}

// What every such operation has. The amounts of SAME padding are still to be worked out.
Window read_window(const Operation& op, int32_t height, int32_t width) {
  Window window{.height = {.size = height}, .width = {.size = width}};
  if (op.form() == "explicit") {
    window.width.pad_before = op.integer("pad_left");
    window.width.pad_after = op.integer("pad_right");
    window.height.pad_before = op.integer("pad_top");
    window.height.pad_after = op.integer("pad_bottom");
  }
  window.width.stride = op.integer("stride_width");
  window.height.stride = op.integer("stride_height");
  window.activation = op.input("activation").as_activation();
  window.nchw = op.flag("nchw");
  if (op.takes("dilation_width")) {
    window.width.dilation = op.integer("dilation_width");
    window.height.dilation = op.integer("dilation_height");
  }
  return window;
}

Window read_filter_window(const Operation& op) {
  const Extents filter = op.input("filter").extents();
  return read_window(op, static_cast<int32_t>(filter[1]), static_cast<int32_t>(filter[2]));
}

Window with_same_padding(const Operation& op, Window window) {
  if (!pads_same(op)) return window;
  const Extents image = op.input("input").extents();
  const ImageAxes axes = image_axes(window.nchw);
  share_padding(window.height, std::max(same_total(window.height, image[axes.height]), 0));
  share_padding(window.width, std::max(same_total(window.width, image[axes.width]), 0));
  return window;
}

}  // namespace

Window read_pool(const Operation& op) {
  const int32_t width = op.integer("filter_width");
  return with_same_padding(op, read_window(op, op.integer("filter_height"), width));
}

Window read_convolution(const Operation& op) {
  return with_same_padding(op, read_filter_window(op));
}

Window read_depthwise_convolution(const Operation& op) {
  Window window = read_convolution(op);
  window.depth_multiplier = op.integer("depth_multiplier");
  return window;
}

Window read_grouped_convolution(const Operation& op) {
  Window window = read_convolution(op);
  window.groups = op.integer("groups");
  return window;
}

// Here SAME padding follows from the shape that is wanted of the output.
Window read_transposed_convolution(const Operation& op) {
  Window window = read_filter_window(op);
  if (!pads_same(op)) return window;
  const std::vector<int32_t> wanted = op.input("output_shape").as_ints();
  const ImageAxes axes = image_axes(window.nchw);
  share_padding(window.height, same_total(window.height, wanted[axes.height]));
  share_padding(window.width, same_total(window.width, wanted[axes.width]));
  return window;
}

}  // namespace nnconform::engines
