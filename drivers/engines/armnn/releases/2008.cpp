// Arm NN 20.08: a layer holds its weights, and each kind of arithmetic has a layer of its own.
#include "drivers/engines/armnn/translations.h"
#include "drivers/engines/armnn/weights.h"

namespace nnconform::engines::arm {

// To [multiplier, channels, height, width].
armnn::ConstTensor depthwise_filter(armnn::ConstTensor filter, uint32_t multiplier,
                                    std::vector<std::byte>& storage) {
  armnn::TensorInfo& info = filter.GetInfo();
  const Extents extents = extents_of(info);
  info.SetShape({extents[1], extents[2], extents[3] / multiplier, multiplier});
  // Arm NN takes one scale for each output channel, and wants them declared on dimension 0.
  if (info.HasPerAxisQuantization()) info.SetQuantizationDim(0U);
  return reordered(filter, {3, 2, 0, 1}, storage);
}

armnn::IConnectableLayer* add_weighted(Network& net,
                                       const armnn::Convolution2dDescriptor& descriptor,
                                       const Weights& weights) {
  return net.layers().AddConvolution2dLayer(descriptor, weights.filter, OptionalBias(weights.bias));
}

armnn::IConnectableLayer* add_weighted(Network& net,
                                       const armnn::DepthwiseConvolution2dDescriptor& descriptor,
                                       const Weights& weights) {
  return net.layers().AddDepthwiseConvolution2dLayer(descriptor, weights.filter,
                                                     OptionalBias(weights.bias));
}

armnn::IConnectableLayer* add_weighted(Network& net,
                                       const armnn::FullyConnectedDescriptor& descriptor,
                                       const Weights& weights) {
  return net.layers().AddFullyConnectedLayer(descriptor, weights.filter,
                                             OptionalBias(weights.bias));
}

Translations release_translations() {
  return {
      {"ADD", broadcasting(&Support::IsAdditionSupported, &Layers::AddAdditionLayer)},
      {"DIV", broadcasting(&Support::IsDivisionSupported, &Layers::AddDivisionLayer)},
      {"MAXIMUM", broadcasting(&Support::IsMaximumSupported, &Layers::AddMaximumLayer)},
      {"MINIMUM", broadcasting(&Support::IsMinimumSupported, &Layers::AddMinimumLayer)},
      {"MUL", broadcasting(&Support::IsMultiplicationSupported, &Layers::AddMultiplicationLayer)},
      {"SUB", broadcasting(&Support::IsSubtractionSupported, &Layers::AddSubtractionLayer)},
  };
}

Value added(Network& net, Value first, Value second) {
  return net.binary(&Support::IsAdditionSupported, &Layers::AddAdditionLayer, first, second,
                    info_of(first));
}

}  // namespace nnconform::engines::arm
