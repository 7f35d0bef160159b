// Pools, resizing and DEPTH_TO_SPACE. The operators take NHWC.
#include <cmath>

#include "drivers/engines/common/plan/movement.h"
#include "drivers/engines/xnnpack/release.h"

namespace nnconform::engines::xnn {
namespace {

Tensor allocate_pooled(Operators& xnn, const Tensor& x, const Window& window) {
  return xnn.allocate(x.format, plan::windowed_extents(x.extents, window, x.extents[3]));
}

Tensor max_pool(Operators& xnn, const Tensor& x, const Window& window) {
  Tensor y = allocate_pooled(xnn, x, window);
  const auto by = [&](auto functions) {
    xnn.add(max_pool_call(
        functions, flattened(padding_of(window), size_and_stride(window), dilation_of(window)),
        bounds(plan::range_of(window.activation), y), x, y));
    return y;
  };
  switch (x.type()) {
    case kF16: return by(XNN_OPERATOR(max_pooling2d_nhwc_f16));
    case kQU8: return by(XNN_OPERATOR(max_pooling2d_nhwc_u8));
    case kQS8: return by(XNN_OPERATOR(max_pooling2d_nhwc_s8));
    default: return by(XNN_OPERATOR(max_pooling2d_nhwc_f32));
  }
}

Tensor average_pool(Operators& xnn, const Tensor& input, const Window& window) {
  const Tensor x = input.type() == kQU8 ? input : xnn.widen(input);
  Tensor y = allocate_pooled(xnn, x, window);
  const auto by = [&](auto functions, const auto&... scaling) {
    xnn.add(average_pool_call(functions, flattened(padding_of(window), size_and_stride(window)),
                              flattened(scaling..., bounds(plan::range_of(window.activation), y)),
                              x, y));
    return y;
  };
  if (x.type() == kF32) return by(XNN_OPERATOR(average_pooling2d_nhwc_f32));
  return by(XNN_OPERATOR(average_pooling2d_nhwc_qu8), quantization(x), quantization(y));
}

Tensor l2_pool(Operators& xnn, const Tensor& x, const Window& window) {
  Window unclamped = window;
  unclamped.activation = Activation::None;
  const Tensor squares = in_float32(xnn, Function::Square, xnn.widen(x));
  const Tensor root = in_float32(xnn, Function::SquareRoot, average_pool(xnn, squares, unclamped));
  const Range range = plan::range_of(window.activation);
  return std::isinf(range.high) ? root : clamped(xnn, root, range);
}

Translation pooling(Tensor (*pool)(Operators&, const Tensor&, const Window&)) {
  return [=](Operators& xnn, const Operation& op) {
    Window window = read_pool(op);
    if (window.height.size == 1 && window.width.size == 1) {
      throw Unsupported("XNNPACK refuses a window of one cell");
    }
    const bool nchw = std::exchange(window.nchw, false);
    const Tensor x = plan::to_nhwc(xnn, xnn.read(op.input("input")), nchw);
    return plan::from_nhwc(xnn, pool(xnn, x, window), nchw);
  };
}

uint32_t sampling_flags(const Operation& op) {
  if (op.flag("align_corners")) return XNN_FLAG_ALIGN_CORNERS;
  return op.flag("half_pixel_centers") ? kNoFlags : XNN_FLAG_TENSORFLOW_LEGACY_MODE;
}

Tensor resize_bilinear(Operators& xnn, const Operation& op) {
  const bool nchw = op.flag("nchw");
  const Tensor x = plan::to_nhwc(xnn, xnn.read(op.input("input")), nchw);
  const Extents wanted = plan::resized_extents(op);
  const Tensor y =
      xnn.allocate(x.format, nchw ? plan::permuted_extents(wanted, {0, 2, 3, 1}) : wanted);
  const auto by = [&](auto functions) {
    xnn.add(resize_call(functions, sampling_flags(op), x, y));
    return plan::from_nhwc(xnn, y, nchw);
  };
  switch (x.type()) {
    case kF16: return by(XNN_OPERATOR(resize_bilinear2d_nhwc_f16));
    case kQU8: return by(XNN_OPERATOR(resize_bilinear2d_nhwc_u8));
    case kQS8: return by(XNN_OPERATOR(resize_bilinear2d_nhwc_s8));
    default: return by(XNN_OPERATOR(resize_bilinear2d_nhwc_f32));
  }
}

// The operator takes 32-bit elements, and blocks of 2 or more.
plan::Results depth_to_space(Operators& xnn, const Operation& op) {
  const uint32_t block = op.integer("block");
  if (op.input("input").type() != kF32 || block == 1) {
    return plan::movement_translations().at(op.name())(xnn, op);
  }
  const Tensor x = plan::to_nhwc(xnn, xnn.read(op.input("input")), op.flag("nchw"));
  const uint32_t channels = x.extents[3] / block / block;
  const Tensor y =
      xnn.allocate({}, {x.extents[0], x.extents[1] * block, x.extents[2] * block, channels});
  xnn.add(depth_to_space_call(XNN_OPERATOR(depth_to_space_nhwc_x32), block, x, y));
  return plan::from_nhwc(xnn, y, op.flag("nchw"));
}

}  // namespace

Translations image_translations() {
  return {
      {"AVERAGE_POOL_2D", pooling(average_pool)}, {"DEPTH_TO_SPACE", depth_to_space},
      {"L2_POOL_2D", pooling(l2_pool)},           {"MAX_POOL_2D", pooling(max_pool)},
      {"RESIZE_BILINEAR", resize_bilinear},
  };
}

}  // namespace nnconform::engines::xnn
