// The convolutions and FULLY_CONNECTED.
#include <cstddef>

#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"
#include "drivers/engines/armnn/weights.h"

namespace nnconform::engines::arm {
namespace {

Weights weights_of(const Operation& op, std::string_view filter = "filter") {
  Weights weights{constant_of(op.input(filter)), constant_of(op.input("bias"))};
  if (!op.input(filter).channel_scales().empty()) {
    // NNAPI leaves the scales of this bias implied.
    std::vector<float> scales = weights.filter.GetInfo().GetQuantizationScales();
    for (float& scale : scales) scale *= op.input("input").scale();
    weights.bias.GetInfo().SetQuantizationScales(scales);
    weights.bias.GetInfo().SetQuantizationDim(0U);
  }
  return weights;
}

// Arm NN wants a filter in the layout of the image. NNAPI's is always channels-last.
Weights weights_in_layout(const Operation& op, bool nchw, std::vector<std::byte>& storage) {
  Weights weights = weights_of(op);
  if (nchw) weights.filter = reordered(weights.filter, {0, 3, 1, 2}, storage);
  return weights;
}

// One of `count` equal parts along the first dimension.
armnn::ConstTensor part_of(const armnn::ConstTensor& whole, size_t index, uint32_t count) {
  armnn::TensorInfo info = whole.GetInfo();
  const size_t rows = info.GetShape()[0] /= count;
  if (info.HasPerAxisQuantization()) {
    const std::vector<float> scales = info.GetQuantizationScales();
    const auto part = std::span(scales).subspan(index * rows, rows);
    info.SetQuantizationScales({part.begin(), part.end()});
  }
  return {info, static_cast<const std::byte*>(whole.GetMemoryArea()) + index * info.GetNumBytes()};
}

template <class Descriptor>
Descriptor dilated_descriptor_of(const Window& window) {
  auto descriptor = descriptor_of<Descriptor>(window);
  descriptor.m_DilationX = window.width.dilation;
  descriptor.m_DilationY = window.height.dilation;
  return descriptor;
}

template <class Query, class Descriptor>
Value filtered(Network& net, Query query, Value input, const armnn::TensorInfo& output,
               Descriptor descriptor, const Weights& weights) {
  descriptor.m_BiasEnabled = true;
  net.require(query, info_of(input), output, descriptor, weights.filter.GetInfo(),
              armnn::Optional<armnn::TensorInfo>(weights.bias.GetInfo()));
  return net.connect(add_weighted(net, descriptor, weights), {input}, {output})[0];
}

Value convolved(Network& net, Value input, const armnn::TensorInfo& output, const Window& window,
                const Weights& weights) {
  return filtered(net, &Support::IsConvolution2dSupported, input, output,
                  dilated_descriptor_of<armnn::Convolution2dDescriptor>(window), weights);
}

void conv_2d(Network& net, const Operation& op) {
  const Window window = read_convolution(op);
  std::vector<std::byte> storage;
  const Weights weights = weights_in_layout(op, window.nchw, storage);
  Value input = net.read(op.input("input"));
  Value result = convolved(net, input, info_of(op.output()), window, weights);
  net.define(op.output(), activated(net, result, window.activation));
}

void depthwise_conv_2d(Network& net, const Operation& op) {
  const Window window = read_depthwise_convolution(op);
  Weights weights = weights_of(op);
  std::vector<std::byte> storage;
  weights.filter = depthwise_filter(weights.filter, window.depth_multiplier, storage);

  Value input = net.read(op.input("input"));
  Value result =
      filtered(net, &Support::IsDepthwiseConvolutionSupported, input, info_of(op.output()),
               dilated_descriptor_of<armnn::DepthwiseConvolution2dDescriptor>(window), weights);
  net.define(op.output(), activated(net, result, window.activation));
}

// Arm NN has no groups, so each is a convolution of its own.
void grouped_conv_2d(Network& net, const Operation& op) {
  constexpr int32_t kMostGroups = 4096;  // Tens of thousands of layers take minutes to load.
  const Window window = read_grouped_convolution(op);
  if (window.groups > kMostGroups) {
    throw Unsupported("the adapter adds a layer for each group, and at most " +
                      std::to_string(kMostGroups));
  }
  std::vector<std::byte> storage;
  const Weights weights = weights_in_layout(op, window.nchw, storage);
  const uint32_t axis = image_axes(window.nchw).channels;
  const uint32_t groups = window.groups;
  const auto one_group_of = [&](const Operand& image) {
    armnn::TensorInfo info = info_of(image);
    info.GetShape()[axis] /= groups;
    return info;
  };
  Value input = net.read(op.input("input"));
  std::vector<Value> parts =
      split(net, input, axis, std::vector(groups, one_group_of(op.input("input"))));
  for (uint32_t i = 0; i < groups; ++i) {
    parts[i] = convolved(net, parts[i], one_group_of(op.output()), window,
                         {part_of(weights.filter, i, groups), part_of(weights.bias, i, groups)});
  }
  Value result = concatenated(net, parts, axis, info_of(op.output()));
  net.define(op.output(), activated(net, result, window.activation));
}

// Arm NN's padding is unsigned. In place of a negative one, this appends zeros to the image, and
// raises the window's padding to match.
Value lengthened(Network& net, const Operand& image, Window& window) {
  Extents extents = image.extents();
  Paddings paddings(extents.size());
  const auto lengthen = [&](uint32_t position, WindowAxis& axis) {
    for (; axis.pad_after < 0; axis.pad_after += axis.stride) ++paddings[position].second;
    extents[position] += paddings[position].second;
  };
  lengthen(image_axes(window.nchw).height, window.height);
  lengthen(image_axes(window.nchw).width, window.width);
  Value input = net.read(image);
  if (extents == image.extents()) return input;
  return net.unary(&Support::IsPadSupported, &Layers::AddPadLayer, input,
                   with_extents(info_of(input), extents),
                   armnn::PadDescriptor(paddings, static_cast<float>(image.zero_point())));
}

void transpose_conv_2d(Network& net, const Operation& op) {
  Window window = read_transposed_convolution(op);
  Value input = lengthened(net, op.input("input"), window);
  auto descriptor = descriptor_of<armnn::TransposeConvolution2dDescriptor>(window);
  descriptor.m_OutputShapeEnabled = true;
  descriptor.m_OutputShape = op.output().extents();

  std::vector<std::byte> storage;
  const Weights weights = weights_in_layout(op, window.nchw, storage);
  Value result = filtered(net, &Support::IsTransposeConvolution2dSupported, input,
                          info_of(op.output()), descriptor, weights);
  net.define(op.output(), activated(net, result, window.activation));
}

void fully_connected(Network& net, const Operation& op) {
  const auto [filter, bias] = weights_of(op, "weights");
  const armnn::TensorInfo output = info_of(op.output());
  Value rows =
      reshaped(net, net.read(op.input("input")), {output.GetShape()[0], filter.GetShape()[1]});
  armnn::FullyConnectedDescriptor descriptor;
  descriptor.m_BiasEnabled = true;
  descriptor.m_TransposeWeightMatrix = true;
  net.require(&Support::IsFullyConnectedSupported, info_of(rows), output, filter.GetInfo(),
              bias.GetInfo(), descriptor);
  auto* layer = add_weighted(net, descriptor, {filter, bias});
  Value result = net.connect(layer, {rows}, {output})[0];
  net.define(op.output(), activated(net, result, op.input("activation").as_activation()));
}

}  // namespace

Translations convolution_translations() {
  return {
      {"CONV_2D", conv_2d},
      {"DEPTHWISE_CONV_2D", depthwise_conv_2d},
      {"FULLY_CONNECTED", fully_connected},
      {"GROUPED_CONV_2D", grouped_conv_2d},
      {"TRANSPOSE_CONV_2D", transpose_conv_2d},
  };
}

}  // namespace nnconform::engines::arm
