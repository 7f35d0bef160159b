// The four convolutions and FULLY_CONNECTED.
#include "drivers/engines/xnnpack/release.h"

namespace nnconform::engines::xnn {
namespace {

// The operands of a weighted sum, in types that one operator takes.
struct Weighted {
  Tensor x;
  Tensor filter;
  Tensor bias;
  Format result;
};

// Only signed operators take a scale for each channel, and only unsigned ones a zero point for the
// filter. Codes change their sign where that calls for it.
Weighted read_weighted(Operators& xnn, const Operation& op, std::string_view filter = "filter") {
  Weighted sum{xnn.read(op.input("input")), xnn.read(op.input(filter)), xnn.read(op.input("bias")),
               plan::format_of(op.output())};
  if (!sum.result.is_quantized()) return sum;
  const bool per_channel = sum.filter.format.is_per_channel();
  const bool is_signed = per_channel || (sum.x.type() == kQS8 && sum.filter.format.zero_point == 0);
  sum.x = xnn.convert(sum.x, sum.x.format.with_sign(is_signed));
  if (!per_channel) sum.filter = xnn.convert(sum.filter, sum.filter.format.with_sign(is_signed));
  sum.result = sum.result.with_sign(is_signed);
  return sum;
}

// The operators for each type take the same arguments before and after these.
auto float_weights(const Weighted& sum, const Tensor& y, Activation activation) {
  return std::tuple_cat(std::tuple(sum.filter, sum.bias), bounds(plan::range_of(activation), y));
}

template <class... FilterScaling>
auto coded_weights(const Weighted& sum, const Tensor& y, Activation activation,
                   const FilterScaling&... scaling) {
  return std::tuple_cat(quantization(sum.x), std::tuple(scaling..., sum.filter, sum.bias),
                        quantization(y), bounds(plan::range_of(activation), y));
}

auto signed_weights(const Weighted& sum, const Tensor& y, Activation activation) {
  return coded_weights(sum, y, activation, sum.filter.format.scale);
}

auto unsigned_weights(const Weighted& sum, const Tensor& y, Activation activation) {
  return coded_weights(sum, y, activation, sum.filter.format.zero_point, sum.filter.format.scale);
}

auto geometry(const Window& window, uint32_t groups, const Tensor& x, const Tensor& y) {
  const uint32_t inputs = x.extents[3];
  const uint32_t outputs = y.extents[3];
  return std::tuple_cat(padding_of(window), size_and_stride(window), dilation_of(window),
                        std::tuple(groups, inputs / groups, outputs / groups, inputs, outputs));
}

Tensor convolve(Operators& xnn, const Operation& op, Window window, bool depthwise) {
  const bool nchw = std::exchange(window.nchw, false);
  const Weighted sum = read_weighted(xnn, op);
  const Tensor x = plan::to_nhwc(xnn, sum.x, nchw);
  const Tensor y =
      xnn.allocate(sum.result, plan::windowed_extents(x.extents, window, sum.bias.count()));
  const auto by = [&](auto functions, const auto& weights) {
    const uint32_t groups = depthwise ? x.extents[3] : window.groups;
    xnn.add(convolution_call(functions, flattened(geometry(window, groups, x, y), weights),
                             depthwise ? XNN_FLAG_DEPTHWISE_CONVOLUTION : kNoFlags, x, y));
    return plan::from_nhwc(xnn, y, nchw);
  };
  switch (sum.filter.type()) {
    case kF32:
      return by(XNN_OPERATOR(convolution2d_nhwc_f32), float_weights(sum, y, window.activation));
    case kF16:
      return by(XNN_OPERATOR(convolution2d_nhwc_f16), float_weights(sum, y, window.activation));
    case kQU8:
      return by(XNN_OPERATOR(convolution2d_nhwc_qu8), unsigned_weights(sum, y, window.activation));
    case kQS8:
      return by(XNN_OPERATOR(convolution2d_nhwc_qs8), signed_weights(sum, y, window.activation));
    default:
      return by(XNN_PER_CHANNEL_CONVOLUTION,
                coded_weights(sum, y, window.activation, sum.filter.format.channel_scales));
  }
}

Translation convolution(Window (*read_window)(const Operation&), bool depthwise = false) {
  return [=](Operators& xnn, const Operation& op) {
    return convolve(xnn, op, read_window(op), depthwise);
  };
}

Tensor transposed_convolution(Operators& xnn, const Operation& op) {
  Window window = read_transposed_convolution(op);
  const bool nchw = std::exchange(window.nchw, false);
  const Weighted sum = read_weighted(xnn, op);
  const Tensor x = plan::lengthen_for_transposed(xnn, plan::to_nhwc(xnn, sum.x, nchw), window);
  const Tensor y =
      xnn.allocate(sum.result, plan::transposed_extents(x.extents, window, sum.bias.count()));
  const auto by = [&](auto functions, const auto& weights) {
    const std::tuple lengthening(std::max(-window.height.pad_after, 0),
                                 std::max(-window.width.pad_after, 0));
    xnn.add(deconvolution_call(functions, flattened(geometry(window, 1, x, y), weights),
                               lengthening, x, y));
    return plan::from_nhwc(xnn, y, nchw);
  };
  switch (sum.filter.type()) {
    case kF32:
      return by(XNN_OPERATOR(deconvolution2d_nhwc_f32), float_weights(sum, y, window.activation));
    case kF16:
      return by(XNN_OPERATOR(deconvolution2d_nhwc_f16), float_weights(sum, y, window.activation));
    case kQU8:
      return by(XNN_OPERATOR(deconvolution2d_nhwc_qu8),
                unsigned_weights(sum, y, window.activation));
    case kQS8:
      return by(XNN_OPERATOR(deconvolution2d_nhwc_qs8), signed_weights(sum, y, window.activation));
    default:
#ifdef XNN_PER_CHANNEL_DECONVOLUTION
      return by(XNN_PER_CHANNEL_DECONVOLUTION,
                coded_weights(sum, y, window.activation, sum.filter.format.channel_scales));
#else
      op.input("filter").refuse("has a scale for each channel, which this operator lacks");
#endif
  }
}

Tensor fully_connected(Operators& xnn, const Operation& op) {
  const Weighted sum = read_weighted(xnn, op, "weights");
  const Activation activation = op.input("activation").as_activation();
  const uint32_t units = sum.filter.extents[0];
  const uint32_t width = sum.filter.extents[1];
  const uint32_t batches = sum.x.count() / width;
  Tensor y = xnn.allocate(sum.result, {batches, units});
  const auto by = [&](auto functions, const auto& weights) {
    xnn.add(
        fully_connected_call(functions, flattened(width, units, width, units, weights), sum.x, y));
    return y;
  };
  switch (sum.filter.type()) {
    case kF16: return by(XNN_OPERATOR(fully_connected_nc_f16), float_weights(sum, y, activation));
    case kQU8:
      return by(XNN_OPERATOR(fully_connected_nc_qu8), unsigned_weights(sum, y, activation));
    case kQS8: return by(XNN_OPERATOR(fully_connected_nc_qs8), signed_weights(sum, y, activation));
    default: return by(XNN_OPERATOR(fully_connected_nc_f32), float_weights(sum, y, activation));
  }
}

}  // namespace

Translations convolution_translations() {
  return {
      {"CONV_2D", convolution(read_convolution)},
      {"DEPTHWISE_CONV_2D", convolution(read_depthwise_convolution, /*depthwise=*/true)},
      {"FULLY_CONNECTED", fully_connected},
      {"GROUPED_CONV_2D", convolution(read_grouped_convolution)},
      {"TRANSPOSE_CONV_2D", transposed_convolution},
  };
}

}  // namespace nnconform::engines::xnn
