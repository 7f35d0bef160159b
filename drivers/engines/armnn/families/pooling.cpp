// The three pools.
#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

template <armnn::PoolingAlgorithm kAlgorithm>
void pool(Network& net, const Operation& op) {
  const Window window = read_pool(op);
  auto descriptor = descriptor_of<armnn::Pooling2dDescriptor>(window);
  descriptor.m_PoolType = kAlgorithm;
  descriptor.m_PoolWidth = window.width.size;
  descriptor.m_PoolHeight = window.height.size;
  descriptor.m_PaddingMethod = armnn::PaddingMethod::Exclude;
  descriptor.m_OutputShapeRounding = armnn::OutputShapeRounding::Floor;
  Value input = net.read(op.input("input"));
  Value result = net.unary(&Support::IsPooling2dSupported, &Layers::AddPooling2dLayer, input,
                           info_of(op.output()), descriptor);
  net.define(op.output(), activated(net, result, window.activation));
}

}  // namespace

Translations pooling_translations() {
  return {
      {"AVERAGE_POOL_2D", pool<armnn::PoolingAlgorithm::Average>},
      {"L2_POOL_2D", pool<armnn::PoolingAlgorithm::L2>},
      {"MAX_POOL_2D", pool<armnn::PoolingAlgorithm::Max>},
  };
}

}  // namespace nnconform::engines::arm
