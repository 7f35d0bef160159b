// Layers with a filter and a bias. How they take them depends on the release: see releases/.
#pragma once

#include <cstddef>

#include "drivers/engines/armnn/network.h"

namespace nnconform::engines::arm {

using OptionalBias = armnn::Optional<armnn::ConstTensor>;

struct Weights {
  armnn::ConstTensor filter;
  armnn::ConstTensor bias;
};

// Copies a filter into `storage`, so that its dimension i is what was dimension order[i].
armnn::ConstTensor reordered(const armnn::ConstTensor& filter,
                             const armnn::PermutationVector& order,
                             std::vector<std::byte>& storage);

// From NNAPI's [1, height, width, channels * multiplier]. It may point into `storage`.
armnn::ConstTensor depthwise_filter(armnn::ConstTensor filter, uint32_t multiplier,
                                    std::vector<std::byte>& storage);

// These add a layer, whose input 0 and output are still to be connected.
armnn::IConnectableLayer* add_weighted(Network& net,
                                       const armnn::Convolution2dDescriptor& descriptor,
                                       const Weights& weights);
armnn::IConnectableLayer* add_weighted(Network& net,
                                       const armnn::DepthwiseConvolution2dDescriptor& descriptor,
                                       const Weights& weights);
armnn::IConnectableLayer* add_weighted(Network& net,
                                       const armnn::FullyConnectedDescriptor& descriptor,
                                       const Weights& weights);

inline armnn::IConnectableLayer* add_weighted(
    Network& net, const armnn::TransposeConvolution2dDescriptor& descriptor,
    const Weights& weights) {
  return net.layers().AddTransposeConvolution2dLayer(descriptor, weights.filter,
                                                     OptionalBias(weights.bias));
}

}  // namespace nnconform::engines::arm
