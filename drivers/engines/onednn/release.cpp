#include "drivers/engines/onednn/release.h"

namespace nnconform::engines::dnn {

#if DNNL_VERSION_MAJOR >= 3

namespace {

void quantize(plan::Builder& builder, Attributes& attributes, int role, const Format& format,
              int channel_axes = 0) {
  if (!format.is_quantized()) return;
  attributes.attr.set_scales_mask(role, format.is_per_channel() ? channel_axes : 0);
  attributes.arguments.emplace_back(DNNL_ARG_ATTR_SCALES | role, builder.floats(scales_of(format)));
  if (format.zero_point == 0) return;
  attributes.attr.set_zero_points_mask(role, 0);
  attributes.arguments.emplace_back(DNNL_ARG_ATTR_ZERO_POINTS | role,
                                    builder.filled({NNC_TENSOR_INT32}, {1}, format.zero_point));
}

}  // namespace

Attributes converting(plan::Builder& builder, const Format& from, const Format& to) {
  Attributes attributes;
  quantize(builder, attributes, DNNL_ARG_SRC, from, 1 << from.channel_dim);
  quantize(builder, attributes, DNNL_ARG_DST, to);
  return attributes;
}

Attributes rescaling(plan::Builder& builder, const Format& x, const Format& weights,
                     const Format& result, int channel_axes) {
  Attributes attributes;
  quantize(builder, attributes, DNNL_ARG_SRC, x);
  quantize(builder, attributes, DNNL_ARG_WEIGHTS, weights, channel_axes);
  quantize(builder, attributes, DNNL_ARG_DST, result);
  return attributes;
}

dnnl::concat::primitive_desc describe_concat(const Layout& result, int axis,
                                             const std::vector<Layout>& parts,
                                             const Attributes& attributes) {
  return {cpu(), result, axis, parts, attributes.attr};
}

#else

Attributes converting(plan::Builder& /*builder*/, const Format& from, const Format& to) {
  Attributes attributes;
  if (from.is_quantized()) {
    attributes.attr.set_output_scales(from.is_per_channel() ? 1 << from.channel_dim : 0,
                                      scales_of(from));
    attributes.attr.set_zero_points(DNNL_ARG_SRC, 0, {from.zero_point});
  } else if (to.is_quantized()) {
    attributes.attr.set_output_scales(0, {1 / to.scale});
    attributes.attr.set_zero_points(DNNL_ARG_DST, 0, {to.zero_point});
  }
  return attributes;
}

Attributes rescaling(plan::Builder& /*builder*/, const Format& x, const Format& weights,
                     const Format& result, int /*channel_axes*/) {
  constexpr int kResultChannels = 1 << 1;
  std::vector<float> scales = scales_of(weights);
  for (float& scale : scales) scale = scale * x.scale / result.scale;
  Attributes attributes;
  attributes.attr.set_output_scales(scales.size() > 1 ? kResultChannels : 0, scales);
  attributes.attr.set_zero_points(DNNL_ARG_SRC, 0, {x.zero_point});
  attributes.attr.set_zero_points(DNNL_ARG_WEIGHTS, 0, {weights.zero_point});
  attributes.attr.set_zero_points(DNNL_ARG_DST, 0, {result.zero_point});
  return attributes;
}

dnnl::concat::primitive_desc describe_concat(const Layout& result, int axis,
                                             const std::vector<Layout>& parts,
                                             const Attributes& attributes) {
  return {result, axis, parts, cpu(), attributes.attr};
}

#endif

}  // namespace nnconform::engines::dnn
