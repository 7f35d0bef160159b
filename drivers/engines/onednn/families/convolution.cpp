// The four convolutions and the two matrix products.
#include <numeric>

#include "drivers/engines/onednn/primitives.h"

namespace nnconform::engines::dnn {
namespace {

// The operands of a weighted sum, either all as codes or all as float32.
struct Weighted {
  Tensor x;
  Tensor weights;
  Tensor bias;
  Format result;
};

// A quantized bias counts in units of the integer sum.
Tensor real_bias(Primitives& dnn, const Weighted& sum) {
  Format bias = sum.bias.format;
  if (sum.x.format.is_quantized()) {
    bias.channel_scales = scales_of(sum.weights.format);
    for (float& scale : bias.channel_scales) scale *= sum.x.format.scale;
    bias.channel_scales.resize(sum.bias.count(), bias.channel_scales[0]);
  }
  return dnn.convert(sum.bias.viewed_as(bias), {});
}

Weighted widened(Primitives& dnn, const Weighted& sum) {
  return {dnn.widen(sum.x), dnn.widen(sum.weights), real_bias(dnn, sum), {}};
}

// Integer weights must be signed. Only a matrix product takes a zero point for them, so other
// weights that have one go through float32.
Weighted read_weighted(Primitives& dnn, const Operation& op, std::string_view weights,
                       bool takes_weight_zero_point) {
  Weighted sum{dnn.read(op.input("input")), dnn.read(op.input(weights)), dnn.read(op.input("bias")),
               plan::format_of(op.output())};
  if (!sum.result.is_quantized()) return widened(dnn, sum);
  if (!sum.weights.format.is_per_channel()) {
    const Format as_signed = sum.weights.format.with_sign(true);
    if (as_signed.zero_point != 0 && !takes_weight_zero_point) return widened(dnn, sum);
    sum.weights = dnn.convert(sum.weights, as_signed);
  }
  if (kFinishesInRealNumbers) sum.bias = real_bias(dnn, sum);
  return sum;
}

Attributes rescaling_and_clamp(Primitives& dnn, const Weighted& sum, Activation activation) {
  Attributes attributes;
  float step = 1;
  if (sum.result.is_quantized()) {
    const bool has_groups = sum.weights.rank() == 5;
    attributes =
        rescaling(dnn, sum.x.format, sum.weights.format, sum.result, has_groups ? 0b11 : 0b1);
    if (!kFinishesInRealNumbers) step = sum.result.scale;
  }
  dnnl::post_ops after;
  if (activation == Activation::Relu) {
    append_eltwise(after, Algorithm::eltwise_relu, 0, 0);
  } else if (activation != Activation::None) {
    const plan::Range range = plan::range_of(activation);
    append_eltwise(after, Algorithm::eltwise_clip, range.low / step, range.high / step);
  }
  attributes.attr.set_post_ops(after);
  return attributes;
}

// These give a filter as OIHW, after an axis of groups if it has any.
using Arrange = Tensor (*)(Primitives&, const Tensor&, const Window&);

Tensor plain_filter(Primitives& dnn, const Tensor& filter, const Window& /*window*/) {
  return dnn.permute(filter, {0, 3, 1, 2});
}

Tensor grouped_filter(Primitives& dnn, const Tensor& filter, const Window& window) {
  const Tensor plain = plain_filter(dnn, filter, window);
  Extents extents = plain.extents;
  extents[0] /= window.groups;
  extents.insert(extents.begin(), window.groups);
  return plain.reshaped(extents);
}

Tensor depthwise_filter(Primitives& dnn, const Tensor& filter, const Window& window) {
  const auto multiplier = static_cast<uint32_t>(window.depth_multiplier);
  const Extents& given = filter.extents;
  return dnn.permute(filter, {3, 0, 1, 2})
      .reshaped({given[3] / multiplier, multiplier, 1, given[1], given[2]});
}

template <class Primitive>
Tensor slide(Primitives& dnn, Algorithm algorithm, const Weighted& sum, const Window& window,
             const Extents& extents) {
  Tensor y = dnn.allocate(sum.result, extents);
  const Argument source(DNNL_ARG_SRC, sum.x, image_layout(sum.x, window.nchw));
  const Argument weights(DNNL_ARG_WEIGHTS, sum.weights);
  const Argument bias(DNNL_ARG_BIAS, sum.bias);
  const Argument result(DNNL_ARG_DST, y, image_layout(y, window.nchw));
  const Dims gaps = {window.height.dilation - 1, window.width.dilation - 1};
  dnn.add<Primitive>(
      flattened(kInference, algorithm, any_layout(source.layout), any_layout(weights.layout),
                bias.layout, any_layout(result.layout), both(window, &WindowAxis::stride), gaps,
                both(window, &WindowAxis::pad_before), both(window, &WindowAxis::pad_after)),
      {source, weights, bias}, {result}, rescaling_and_clamp(dnn, sum, window.activation));
  return y;
}

Translation convolution(Window (*read_window)(const Operation&), Arrange arrange) {
  return [=](Primitives& dnn, const Operation& op) {
    const Window window = read_window(op);
    Weighted sum = read_weighted(dnn, op, "filter", /*takes_weight_zero_point=*/false);
    sum.weights = arrange(dnn, sum.weights, window);
    return slide<dnnl::convolution_forward>(
        dnn, Algorithm::convolution_direct, sum, window,
        plan::windowed_extents(sum.x.extents, window, sum.bias.count()));
  };
}

Tensor transposed_convolution(Primitives& dnn, const Operation& op) {
  Window window = read_transposed_convolution(op);
  Weighted sum = read_weighted(dnn, op, "filter", /*takes_weight_zero_point=*/false);
  sum.weights = plain_filter(dnn, sum.weights, window);
  sum.x = plan::lengthen_for_transposed(dnn, sum.x, window);
  return slide<dnnl::deconvolution_forward>(
      dnn, Algorithm::deconvolution_direct, sum, window,
      plan::transposed_extents(sum.x.extents, window, sum.bias.count()));
}

// A matrix product, as the inner product takes no zero points.
Tensor fully_connected(Primitives& dnn, const Operation& op) {
  const Weighted sum = read_weighted(dnn, op, "weights", /*takes_weight_zero_point=*/true);
  const uint32_t width = sum.weights.extents[1];
  const Tensor x = sum.x.reshaped({static_cast<uint32_t>(sum.x.count() / width), width});
  Tensor y = dnn.allocate(sum.result, {x.extents[0], sum.weights.extents[0]});
  const Argument weights(DNNL_ARG_WEIGHTS, sum.weights, layout_of(sum.weights, {1, 0}));
  const Argument bias(DNNL_ARG_BIAS, sum.bias.with_rank(2));
  dnn.add<dnnl::matmul>(flattened(layout_of(x), weights.layout, bias.layout, layout_of(y)),
                        {{DNNL_ARG_SRC, x}, weights, bias}, {{DNNL_ARG_DST, y}},
                        rescaling_and_clamp(dnn, sum, op.input("activation").as_activation()));
  return y;
}

Layout matrices(const Tensor& tensor, bool transposed) {
  Axes order(tensor.rank());
  std::iota(order.begin(), order.end(), 0);
  if (transposed) std::swap(order[order.size() - 2], order.back());
  return layout_of(tensor, order);
}

Tensor batch_matmul(Primitives& dnn, const Operation& op) {
  Weighted sum{.x = dnn.read(op.input("a")),
               .weights = dnn.read(op.input("b")),
               .result = plan::format_of(op.output())};
  if (sum.result.is_float()) sum = {.x = dnn.widen(sum.x), .weights = dnn.widen(sum.weights)};
  const Argument a(DNNL_ARG_SRC, sum.x, matrices(sum.x, op.flag("transpose_a")));
  const Argument b(DNNL_ARG_WEIGHTS, sum.weights, matrices(sum.weights, op.flag("transpose_b")));
  const Dims dims = dims_of(a.layout);
  Extents extents(dims.begin(), dims.end());
  extents.back() = dims_of(b.layout).back();
  Tensor y = dnn.allocate(sum.result, extents);
  if (y.type() == NNC_TENSOR_INT32) throw Unsupported("oneDNN multiplies no int32 matrices");
  dnn.add<dnnl::matmul>(flattened(a.layout, b.layout, layout_of(y)), {a, b}, {{DNNL_ARG_DST, y}},
                        rescaling_and_clamp(dnn, sum, Activation::None));
  return y;
}

}  // namespace

Translations convolution_translations() {
  return {
      {"BATCH_MATMUL", batch_matmul},
      {"CONV_2D", convolution(read_convolution, plain_filter)},
      {"DEPTHWISE_CONV_2D", convolution(read_depthwise_convolution, depthwise_filter)},
      {"FULLY_CONNECTED", fully_connected},
      {"GROUPED_CONV_2D", convolution(read_grouped_convolution, grouped_filter)},
      {"TRANSPOSE_CONV_2D", transposed_convolution},
  };
}

}  // namespace nnconform::engines::dnn
