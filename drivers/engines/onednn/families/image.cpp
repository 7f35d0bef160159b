// Pools, resizing and CHANNEL_SHUFFLE. None of them rescales, so they take 8-bit codes as they are.
#include "drivers/engines/onednn/primitives.h"

namespace nnconform::engines::dnn {
namespace {

Tensor read_codes_or_float32(Primitives& dnn, const Operand& operand) {
  return operand.scale() != 0 ? dnn.read(operand) : dnn.read_wide(operand);
}

Tensor pooled(Primitives& dnn, Algorithm algorithm, const Tensor& x, const Window& window) {
  const uint32_t channels = x.extents[image_axes(window.nchw).channels];
  Tensor y = dnn.allocate(x.format, plan::windowed_extents(x.extents, window, channels));
  const Argument source(DNNL_ARG_SRC, x, image_layout(x, window.nchw));
  const Argument result(DNNL_ARG_DST, y, image_layout(y, window.nchw));
  const Dims no_gaps = {0, 0};
  dnn.add<Pooling>(
      flattened(kInference, algorithm, source.layout, result.layout,
                both(window, &WindowAxis::stride), both(window, &WindowAxis::size), no_gaps,
                both(window, &WindowAxis::pad_before), both(window, &WindowAxis::pad_after)),
      {source}, {result});
  return y;
}

Translation pool(Algorithm algorithm) {
  return [=](Primitives& dnn, const Operation& op) {
    const Window window = read_pool(op);
    const Tensor y = pooled(dnn, algorithm, read_codes_or_float32(dnn, op.input("input")), window);
    return window.activation == Activation::None ? y
                                                 : activated(dnn, dnn.widen(y), window.activation);
  };
}

Tensor l2_pool(Primitives& dnn, const Operation& op) {
  const Window window = read_pool(op);
  const Tensor squares = eltwise(dnn, Algorithm::eltwise_square, dnn.read_wide(op.input("input")));
  const Tensor mean = pooled(dnn, Algorithm::pooling_avg_exclude_padding, squares, window);
  return activated(dnn, eltwise(dnn, Algorithm::eltwise_sqrt, mean), window.activation);
}

Translation resize(Algorithm algorithm) {
  return [=](Primitives& dnn, const Operation& op) {
    if (!op.flag("half_pixel_centers"))
      throw Unsupported("oneDNN samples only at half-pixel centers");
    const Tensor x = read_codes_or_float32(dnn, op.input("input"));
    Tensor y = dnn.allocate(x.format, plan::resized_extents(op));
    const Argument source(DNNL_ARG_SRC, x, image_layout(x, op.flag("nchw")));
    const Argument result(DNNL_ARG_DST, y, image_layout(y, op.flag("nchw")));
    dnn.add<dnnl::resampling_forward>(
        flattened(kInference, algorithm, source.layout, result.layout), {source}, {result});
    return y;
  };
}

// The primitive takes the number of channels in a group.
Tensor channel_shuffle(Primitives& dnn, const Operation& op) {
  const Tensor x = read_codes_or_float32(dnn, op.input("input"));
  const auto axis = static_cast<int>(op.input("input").wrap(op.integer("axis")));
  const int group_size = static_cast<int>(x.extents[axis]) / op.integer("groups");
  Tensor y = dnn.allocate(x.format, x.extents);
  dnn.add<dnnl::shuffle_forward>(
      flattened(kInference, layout_of(x), result_like(x), axis, group_size), {{DNNL_ARG_SRC, x}},
      {{DNNL_ARG_DST, y}});
  return y;
}

}  // namespace

Translations image_translations() {
  return {
      {"AVERAGE_POOL_2D", pool(Algorithm::pooling_avg_exclude_padding)},
      {"CHANNEL_SHUFFLE", channel_shuffle},
      {"L2_POOL_2D", l2_pool},
      {"MAX_POOL_2D", pool(Algorithm::pooling_max)},
      {"RESIZE_BILINEAR", resize(Algorithm::resampling_linear)},
      {"RESIZE_NEAREST_NEIGHBOR", resize(Algorithm::resampling_nearest)},
  };
}

}  // namespace nnconform::engines::dnn
