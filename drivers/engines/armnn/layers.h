// Layers that several families use.
#pragma once

#include "drivers/engines/armnn/network.h"
#include "drivers/engines/common/window.h"

namespace nnconform::engines::arm {

// Translates an operation that is one layer from its input 0 to its output.
template <class Query, class Add, class... Descriptor>
void one_layer(Network& net, const Operation& op, Query query, Add add,
               const Descriptor&... descriptor) {
  Value input = net.read(op.input(0));
  net.define(op.output(), net.unary(query, add, input, info_of(op.output()), descriptor...));
}

// These two add no layer where there is nothing to do.
Value reshaped(Network& net, Value input, const Extents& extents);
Value activated(Network& net, Value input, Activation activation);

// Arm NN broadcasts only between equal ranks.
Value read_at_output_rank(Network& net, const Operation& op, size_t position);
// The sum has the shape of the first. It is in releases/.
Value added(Network& net, Value first, Value second);

armnn::ActivationDescriptor clamp_of(Activation activation);

Value sliced(Network& net, Value input, const Extents& begin, const armnn::TensorInfo& output);
std::vector<Value> split(Network& net, Value input, uint32_t axis,
                         std::vector<armnn::TensorInfo> outputs);
Value concatenated(Network& net, const std::vector<Value>& inputs, uint32_t axis,
                   const armnn::TensorInfo& output);

std::vector<const armnn::TensorInfo*> infos_of(const std::vector<Value>& values);

// The descriptors of pools and convolutions share these members, but no base class.
template <class Descriptor>
Descriptor descriptor_of(const Window& window) {
  Descriptor descriptor;
  descriptor.m_PadLeft = window.width.pad_before;
  descriptor.m_PadRight = window.width.pad_after;
  descriptor.m_PadTop = window.height.pad_before;
  descriptor.m_PadBottom = window.height.pad_after;
  descriptor.m_StrideX = window.width.stride;
  descriptor.m_StrideY = window.height.stride;
  descriptor.m_DataLayout = layout_of(window.nchw);
  return descriptor;
}

}  // namespace nnconform::engines::arm
